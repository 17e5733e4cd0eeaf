package dev.waymark.launcher.up;

import java.util.concurrent.CompletableFuture;

/// Turns Ctrl-C, SIGTERM and SIGHUP into an interrupt of the thread that runs the platform, and
/// holds the JVM until that thread has cleaned up. A stop that was asked for is a success.
final class StopRequest implements AutoCloseable {
  private final Thread owner = Thread.currentThread();
  private final Thread hook = new Thread(this::deliver);
  private final CompletableFuture<Void> cleanedUp = new CompletableFuture<>();
  private boolean cleaningUp;

  StopRequest() {
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /// From now on the owner is left in peace.
  synchronized void beginCleanUp() {
    cleaningUp = true;
    var _ = Thread.interrupted();
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException _) {
      cleanedUp.complete(null);
    }
  }

  private void deliver() {
    synchronized (this) {
      if (!cleaningUp) {
        owner.interrupt();
      }
    }
    cleanedUp.join();
    Runtime.getRuntime().halt(0);
  }
}
