package dev.waymark.launcher.host;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Gatherers;

/// Runs several services in one JVM, a class loader each.
public final class ServiceHost {
  private ServiceHost() {}

  /// Takes a name, a jar and a Spring argument for each service. The first service is the gateway,
  /// which stops before the others so that requests under way are answered.
  static void main(String[] arguments) throws InterruptedException {
    List<HostedService> services =
        Arrays.stream(arguments)
            .gather(Gatherers.windowFixed(3))
            .map(words -> new HostedService(words.get(0), Path.of(words.get(1)), words.get(2)))
            .toList();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(services)));
    services.forEach(HostedService::start);
    // A service needs no thread of its own that would keep the JVM alive.
    Thread.currentThread().join();
  }

  private static void stop(List<HostedService> services) {
    services.getFirst().stop().join();
    services.stream().skip(1).map(HostedService::stop).toList().forEach(CompletableFuture::join);
  }
}
