package dev.waymark.benchmarks.comparison;

import java.io.IOException;

/// One contestant: Waymark with certain settings, or a peer.
///
/// ```java
/// new Side("nginx", stage -> {
///   try (var nginx = Peer.nginx(stage.folder(), "", "return 202;")) {
///     stage.measure(new HttpLoad(nginx.url(), requests.stream()));
///   }
/// });
/// ```
public record Side(String name, Turn turn) {
  /// Starts the server, loads and checks it, has it measured, and stops it.
  @FunctionalInterface
  public interface Turn {
    void take(Stage stage) throws IOException, InterruptedException;
  }
}
