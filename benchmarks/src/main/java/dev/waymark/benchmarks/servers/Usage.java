package dev.waymark.benchmarks.servers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/// What a process uses, as Linux shows it in `/proc`.
public final class Usage {
  private static final double TICKS_PER_SECOND = 100;

  /// In `stat`, counted from the field after the program's name.
  private static final int FIRST_TIME = 11;

  private static final int TIMES = 4;

  private Usage() {}

  /// Resident memory that no file backs: for a JVM, the heap and its own.
  public static long anonymousBytes(ProcessHandle process) throws IOException {
    return bytes(process, "status", "RssAnon:");
  }

  /// Resident memory, with each shared page divided among those that share it.
  public static long proportionalBytes(ProcessHandle process) throws IOException {
    return bytes(process, "smaps_rollup", "Pss:");
  }

  /// Processor time so far, with that of its children that have ended.
  public static double processorSeconds(ProcessHandle process) throws IOException {
    String stat = read(process, "stat");
    return Stream.of(stat.substring(stat.lastIndexOf(')') + 2).split(" "))
            .skip(FIRST_TIME)
            .limit(TIMES)
            .mapToLong(Long::parseLong)
            .sum()
        / TICKS_PER_SECOND;
  }

  public static String inMegabytes(long bytes) {
    return "%,d MB".formatted(bytes >> 20);
  }

  private static long bytes(ProcessHandle process, String file, String label) throws IOException {
    String line =
        read(process, file)
            .lines()
            .filter(any -> any.startsWith(label))
            .findFirst()
            .orElseThrow(() -> new IOException("Process %s has no %s".formatted(process, label)));
    return Long.parseLong(line.replaceAll("\\D", "")) << 10;
  }

  private static String read(ProcessHandle process, String file) throws IOException {
    return Files.readString(Path.of("/proc", Long.toString(process.pid()), file));
  }
}
