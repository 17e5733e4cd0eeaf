package dev.waymark.launcher.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/// A process as it can be recognised later. The start time tells it from a stranger that has been
/// given the same pid.
public record ProcessIdentity(long pid, long startedAtMillis) {
  /// Linux derives start times from the boot time, which moves when the clock is adjusted.
  private static final long TOLERANCE_MILLIS = 2_000;

  public static ProcessIdentity of(ProcessHandle process) {
    return new ProcessIdentity(
        process.pid(), process.info().startInstant().orElse(Instant.EPOCH).toEpochMilli());
  }

  /// The process, if it still runs. One that has ended but is not yet reaped has no command.
  public Optional<ProcessHandle> find() {
    return ProcessHandle.of(pid)
        .filter(process -> process.info().command().isPresent())
        .filter(
            process -> Math.abs(of(process).startedAtMillis - startedAtMillis) <= TOLERANCE_MILLIS);
  }

  static Optional<ProcessIdentity> read(Path file) throws IOException {
    if (Files.notExists(file)) {
      return Optional.empty();
    }
    List<String> lines = Files.readAllLines(file);
    return Optional.of(
        new ProcessIdentity(Long.parseLong(lines.get(0)), Long.parseLong(lines.get(1))));
  }

  void write(Path file) throws IOException {
    PrivateFiles.write(file, pid + "\n" + startedAtMillis + "\n");
  }
}
