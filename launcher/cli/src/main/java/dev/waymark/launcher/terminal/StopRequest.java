package dev.waymark.launcher.terminal;

import java.util.concurrent.CompletableFuture;

/// Turns Ctrl-C, SIGTERM and SIGHUP into an interrupt of the thread that runs a command, and holds
/// the JVM until that thread has cleaned up.
public final class StopRequest implements AutoCloseable {
  private final Thread owner = Thread.currentThread();
  private final Thread hook = new Thread(this::deliver);
  private final CompletableFuture<Void> cleanedUp = new CompletableFuture<>();
  private final int status;
  private boolean cleaningUp;

  /// @param status with which the JVM exits if it is asked to stop
  public StopRequest(int status) {
    this.status = status;
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /// From now on the owner is left in peace.
  public synchronized void beginCleanUp() {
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
    Runtime.getRuntime().halt(status);
  }
}
