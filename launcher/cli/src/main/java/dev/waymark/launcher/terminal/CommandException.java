package dev.waymark.launcher.terminal;

/// A command failed. The message is complete, and written for the person who gave the command.
public final class CommandException extends RuntimeException {
  public CommandException(String message) {
    super(message);
  }

  public CommandException(String message, Throwable cause) {
    super(message, cause);
  }
}
