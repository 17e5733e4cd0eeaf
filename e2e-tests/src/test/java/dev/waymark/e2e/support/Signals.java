package dev.waymark.e2e.support;

import static java.util.stream.Collectors.joining;

import dev.waymark.launcher.process.Commands;
import java.util.List;

/// Sends signals that Java has no method for.
public final class Signals {

  private Signals() {}

  /// Sends one such as `STOP` or `CONT`.
  public static void send(String signal, List<ProcessHandle> processes) {
    String pids = processes.stream().map(process -> "" + process.pid()).collect(joining(" "));
    try {
      // It fails if a child has just ended, and signals the others all the same.
      Commands.succeeds(List.of("/bin/sh", "-c", "kill -s " + signal + " " + pids));
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
