package dev.waymark.launcher.process;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;

/// Stops a child when the launcher dies without warning.
///
/// The guard is a shell that waits on a pipe from the launcher. The kernel closes that pipe however
/// the launcher ends, `kill -9` included. A line on the pipe releases the guard instead.
final class Guard {
  private static final String SCRIPT =
      """
      read -r released && exit
      kill -s "$2" "$1" || exit
      patience=$3
      while [ "$patience" -gt 0 ]; do
        sleep 1
        kill -0 "$1" || exit
        patience=$((patience - 1))
      done
      kill -s KILL "$1"
      """;

  private final Process shell;

  Guard(long pid, Signal signal, Duration patience) throws IOException {
    List<String> command =
        List.of(
            "/bin/sh",
            "-c",
            SCRIPT,
            "waymark-guard",
            Long.toString(pid),
            signal.name(),
            Long.toString(patience.toSeconds()));
    shell =
        new ProcessBuilder(Commands.detached(command))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
  }

  void release() throws InterruptedException {
    try (OutputStream pipe = shell.getOutputStream()) {
      pipe.write('\n');
    } catch (IOException _) {
      // Someone has killed the guard already.
    }
    if (!shell.waitFor(Duration.ofSeconds(1))) {
      shell.destroyForcibly();
    }
  }
}
