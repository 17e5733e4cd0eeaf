package dev.waymark.e2e.faults;

import dev.waymark.e2e.servers.Processes;
import dev.waymark.e2e.support.Client;
import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;

/// A [RelayedRig] in which each process has a wall clock of its own, from `clock.c`. A fault sets
/// some of them wrong by an hour, and its end sets them right, so each jumps both ways.
final class ClockRig implements Rig, AutoCloseable {

  private static final Duration JUMP = Duration.ofHours(1);

  private final Path clocks;
  private final RelayedRig rig;

  /// Keeps the run away from midnight, which would move counts to another day.
  private final Duration right =
      switch (LocalTime.now(ZoneOffset.UTC).getHour()) {
        case 0, 1 -> Duration.ofHours(2);
        case 22, 23 -> Duration.ofHours(-2);
        default -> Duration.ZERO;
      };

  ClockRig(Path root) throws IOException, InterruptedException {
    clocks = Files.createDirectories(root.resolve("clocks"));
    String library = clocks.resolve("clock.so").toString();
    Commands.run(
        List.of(
            "cc", "-shared", "-fPIC", "-O2", "-o", library, "src/test/resources/faults/clock.c"));
    rig =
        new RelayedRig(
            root,
            new Processes(
                root,
                part ->
                    Map.of("LD_PRELOAD", library, "CLOCK_OFFSET", set(part, right).toString())));
  }

  void start() throws Exception {
    rig.start();
  }

  List<String> parts() {
    return rig.parts();
  }

  @Override
  public Client admin() {
    return rig.admin();
  }

  @Override
  public void begin(Fault fault) {
    Duration wrong = fault.kind() == Fault.Kind.CLOCK_AHEAD ? right.plus(JUMP) : right.minus(JUMP);
    fault.parts().forEach(part -> set(part, wrong));
  }

  @Override
  public void end(Fault fault) {
    fault.parts().forEach(part -> set(part, right));
  }

  /// In place, since the processes have the file mapped.
  private Path set(String part, Duration offset) {
    byte[] seconds =
        ByteBuffer.allocate(Long.BYTES)
            .order(ByteOrder.nativeOrder())
            .putLong(offset.toSeconds())
            .array();
    try {
      return Files.write(
          clocks.resolve(part), seconds, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void executeBehindTheServices(String sql) throws SQLException {
    rig.executeBehindTheServices(sql);
  }

  @Override
  public void close() throws IOException {
    rig.close();
  }
}
