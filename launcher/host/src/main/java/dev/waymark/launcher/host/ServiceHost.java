package dev.waymark.launcher.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/// Runs several services in one JVM, whose class path has all their libraries. Each service has its
/// own [ServiceClasses].
public final class ServiceHost {
  private ServiceHost() {}

  /// Takes a name, a jar and a Spring argument for each service. The first service is the gateway,
  /// which stops before the others so that requests under way are answered.
  static void main(String[] arguments) throws IOException, InterruptedException {
    List<HostedService> services = new ArrayList<>();
    for (int at = 0; at < arguments.length; at += 3) {
      services.add(new HostedService(arguments[at], Path.of(arguments[at + 1]), arguments[at + 2]));
    }
    SharedLogging.install(services.getFirst().classes());
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(services)));
    // One by one, as threads that initialise the same classes at once can deadlock.
    services.forEach(HostedService::start);
    // A service needs no thread of its own that would keep the JVM alive.
    Thread.currentThread().join();
  }

  private static void stop(List<HostedService> services) {
    services.getFirst().stop().join();
    services.stream().skip(1).map(HostedService::stop).toList().forEach(CompletableFuture::join);
  }
}
