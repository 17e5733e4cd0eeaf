package dev.waymark.launcher.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;

/// Copies what a process prints into a rotated file, and remembers the last lines for an error
/// message.
final class OutputLog {
  private static final long ROTATE_AT_BYTES = 10L << 20;
  private static final int REMEMBERED_LINES = 20;

  private final Path file;
  private final Deque<String> lastLines = new ArrayDeque<>();
  private final Thread copier;

  OutputLog(Process process, Path file) {
    this.file = file;
    copier =
        Thread.ofPlatform()
            .daemon()
            .name("output-" + process.pid())
            .start(() -> process.inputReader(UTF_8).lines().forEach(this::add));
  }

  synchronized String lastLines() {
    return String.join("\n", lastLines);
  }

  /// Waits briefly for the rest of the output. A grandchild can hold the pipe open for longer.
  void awaitEnd() throws InterruptedException {
    copier.join(Duration.ofSeconds(1));
  }

  private synchronized void add(String line) {
    if (lastLines.size() == REMEMBERED_LINES) {
      lastLines.removeFirst();
    }
    lastLines.addLast(line);
    try {
      Files.writeString(file, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      if (Files.size(file) >= ROTATE_AT_BYTES) {
        Files.move(
            file,
            file.resolveSibling(file.getFileName() + ".1"),
            StandardCopyOption.REPLACE_EXISTING);
      }
    } catch (IOException _) {
      // With the disk full the line is lost, but reading must go on, or the process would block.
    }
  }
}
