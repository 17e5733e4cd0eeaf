package dev.waymark.launcher.process;

import java.io.IOException;

/// A long-running program: how to start it, how to tell that it serves, and how to stop it.
public interface Program {
  String name();

  /// Makes whatever the program needs on disk, and returns its command. Called before every start.
  ProcessBuilder prepare() throws IOException, InterruptedException;

  /// Asks the running program whether it takes requests. An [IOException] means that it does not.
  boolean isServing(long pid) throws IOException;

  /// The signal on which the program stops cleanly.
  default Signal stopSignal() {
    return Signal.TERM;
  }
}
