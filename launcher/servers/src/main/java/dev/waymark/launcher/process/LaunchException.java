package dev.waymark.launcher.process;

/// Something could not be started. The message is complete, and written for the person who asked.
public final class LaunchException extends RuntimeException {
  public LaunchException(String message) {
    super(message);
  }

  public LaunchException(String message, Throwable cause) {
    super(message, cause);
  }
}
