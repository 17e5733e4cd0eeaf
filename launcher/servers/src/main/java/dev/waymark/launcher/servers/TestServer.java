package dev.waymark.launcher.servers;

/// One server of [TestServers].
public sealed interface TestServer permits ProcessTestServer, ContainerTestServer {
  Endpoint endpoint();

  /// Starts the server, or brings it back after [#suspend()] at the same address with its data.
  void start();

  /// Begins an outage. A process is stopped; a container is paused, so that it keeps its port.
  void suspend();

  /// Stops the server for good.
  void stop();
}
