package dev.waymark.launcher.up;

import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.terminal.CommandException;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.UnknownHostException;

/// Where a service listens.
record ListenAddress(InetAddress host, int port) {
  private static final int LAST_PORT = 65_535;

  /// Port 0 stands for any free port.
  @SuppressWarnings("AddressSelection") // Spring too listens on the first address of a name.
  static ListenAddress of(String host, int port) {
    if (port < 0 || port > LAST_PORT) {
      throw new CommandException(
          "A port is a number from 0 to %d, not %d.".formatted(LAST_PORT, port));
    }
    try {
      return new ListenAddress(
          InetAddress.getByName(host), port == 0 ? Loopback.claimPort() : port);
    } catch (UnknownHostException e) {
      throw new CommandException(
          "Cannot listen on `%s`: no such address is known.".formatted(host), e);
    }
  }

  /// How this machine reaches the service.
  URI url() {
    String name = host.isAnyLocalAddress() ? Loopback.HOST : host.getHostAddress();
    return URI.create("http://%s:%s".formatted(name.contains(":") ? "[" + name + "]" : name, port));
  }

  void requireFree() throws IOException {
    try (var trial = new ServerSocket()) {
      trial.bind(new InetSocketAddress(host, port));
    } catch (BindException e) {
      throw new CommandException(
          "Cannot listen on port %s of %s: %s. Choose another port with --port."
              .formatted(port, host.getHostAddress(), e.getMessage()),
          e);
    }
  }
}
