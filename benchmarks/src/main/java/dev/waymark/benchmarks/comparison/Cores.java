package dev.waymark.benchmarks.comparison;

import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/// The two cores of a comparison. This process starts on the server's, so that what it starts
/// inherits that core, and moves to the other while it generates load.
public final class Cores {
  static final int SERVER = 0;
  static final int GENERATOR = 1;

  private static final int ATTEMPTS = 10;

  /// Work that returns nothing.
  @FunctionalInterface
  public interface Work {
    void run() throws IOException, InterruptedException;
  }

  /// A core's time since boot.
  record Ticks(long idle, long total) {
    private static final int IDLE = 3;
    private static final int WAITING_FOR_DISK = 4;

    /// The fields after these count a second time what guests have used.
    private static final int FIELDS = 8;

    /// Reads a core's line of `/proc/stat`.
    static Ticks parse(String line) {
      long[] ticks =
          Stream.of(line.split(" +")).skip(1).limit(FIELDS).mapToLong(Long::parseLong).toArray();
      return new Ticks(ticks[IDLE] + ticks[WAITING_FOR_DISK], LongStream.of(ticks).sum());
    }

    double busyShareSince(Ticks earlier) {
      return 1 - (double) (idle - earlier.idle) / (total - earlier.total);
    }
  }

  private Cores() {}

  /// What it starts has both cores for good, so it must also stop it.
  public static void onBoth(Work work) throws IOException, InterruptedException {
    String affinity =
        Commands.run(
            List.of(
                "taskset", "--pid", "--cpu-list", Long.toString(ProcessHandle.current().pid())));
    moveTo(SERVER + "," + GENERATOR);
    try {
      work.run();
    } finally {
      moveTo(affinity.substring(affinity.lastIndexOf(' ') + 1));
    }
  }

  /// Does the work from the generator's core, and then returns to the server's.
  public static void onGenerator(Work work) throws IOException, InterruptedException {
    moveTo(GENERATOR);
    try {
      work.run();
    } finally {
      moveTo(SERVER);
    }
  }

  /// Moves another process to the generator's core, for good.
  public static void giveToGenerator(long pid) throws IOException, InterruptedException {
    move(pid, Integer.toString(GENERATOR));
  }

  static void moveTo(int core) throws IOException, InterruptedException {
    moveTo(Integer.toString(core));
  }

  private static void moveTo(String cores) throws IOException, InterruptedException {
    move(ProcessHandle.current().pid(), cores);
  }

  /// Moves every thread of a process, a compiler's and a collector's too.
  private static void move(long pid, String cores) throws IOException, InterruptedException {
    var command =
        List.of("taskset", "--all-tasks", "--pid", "--cpu-list", cores, Long.toString(pid));
    // It gives up at a thread that has just ended.
    for (int attempt = 1; attempt < ATTEMPTS; attempt++) {
      if (Commands.succeeds(command)) {
        return;
      }
    }
    Commands.run(command);
  }

  static Ticks serverTicks() throws IOException {
    // The first line is the sum of all cores.
    return Ticks.parse(Files.readAllLines(Path.of("/proc/stat")).get(1 + SERVER));
  }
}
