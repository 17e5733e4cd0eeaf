package dev.waymark.launcher.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// A process as it can be recognised later. The start time tells it from a stranger that has been
/// given the same pid.
public record ProcessIdentity(long pid, long startedAtMillis) {
  /// Linux derives start times from the boot time, which moves when the clock is adjusted.
  private static final long TOLERANCE_MILLIS = 2_000;

  private static final Pattern STORED = Pattern.compile("(\\d{1,18})\n(\\d{1,18})\n");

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

  /// Empty if the file is missing or damaged.
  static Optional<ProcessIdentity> read(Path file) throws IOException {
    Matcher lines = STORED.matcher(Files.exists(file) ? Files.readString(file, ISO_8859_1) : "");
    return lines.matches()
        ? Optional.of(
            new ProcessIdentity(Long.parseLong(lines.group(1)), Long.parseLong(lines.group(2))))
        : Optional.empty();
  }

  void write(Path file) throws IOException {
    PrivateFiles.write(file, pid + "\n" + startedAtMillis + "\n");
  }
}
