package dev.waymark.launcher.process;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/// A [Program] run as a child process, which can be stopped and started again.
///
/// One thread at a time starts and stops it; any thread may ask about it.
public final class ChildProcess {
  private static final Duration START_PATIENCE = Duration.ofMinutes(5);
  private static final Duration STOP_PATIENCE = Duration.ofSeconds(30);

  /// Orphans stop in no order, so a service may wait in vain for a server. All survive a kill.
  private static final Duration ORPHAN_PATIENCE = Duration.ofSeconds(5);

  private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

  private record Run(Process process, Guard guard, OutputLog output) {}

  private final Program program;
  private final Path pidFile;
  private final Path logFile;
  private volatile @Nullable Run run;

  public ChildProcess(Program program, Path pidFile, Path logFile) {
    this.program = program;
    this.pidFile = pidFile;
    this.logFile = logFile;
  }

  /// Starts the program, and returns once it serves.
  ///
  /// @throws LaunchException with the program's last words, if it ends or never serves
  public void start() throws InterruptedException {
    launch();
    awaitServing();
  }

  /// The first half of [#start()]: returns as soon as there is a process.
  public void launch() throws InterruptedException {
    stop();
    try {
      ProcessBuilder builder = program.prepare();
      Process process =
          builder.command(Commands.detached(builder.command())).redirectErrorStream(true).start();
      var guard = new Guard(process.pid(), program.stopSignal(), ORPHAN_PATIENCE);
      run = new Run(process, guard, new OutputLog(process, logFile));
      ProcessIdentity.of(process.toHandle()).write(pidFile);
    } catch (IOException e) {
      throw new LaunchException("%s could not start: %s".formatted(program.name(), e), e);
    }
  }

  /// The second half of [#start()].
  public void awaitServing() throws InterruptedException {
    Run started = requireNonNull(run, "not started");
    long deadline = System.nanoTime() + START_PATIENCE.toNanos();
    while (!isServing(started.process)) {
      if (started.process.waitFor(POLL_INTERVAL)) {
        started.output.awaitEnd();
        throw failure("exited with status " + started.process.exitValue(), started);
      }
      if (System.nanoTime() - deadline > 0) {
        throw failure(
            "was not ready after %d minutes".formatted(START_PATIENCE.toMinutes()), started);
      }
    }
  }

  /// Waits for the running program to end, and returns its exit status.
  public int awaitExit() throws InterruptedException {
    return requireNonNull(run, "not started").process.waitFor();
  }

  public Optional<ProcessHandle> handle() {
    return Optional.ofNullable(run)
        .map(Run::process)
        .filter(Process::isAlive)
        .map(Process::toHandle);
  }

  /// Stops the program, by force if it takes too long. A copy that an earlier launcher left behind
  /// is stopped too, since it would hold the same files.
  public void stop() throws InterruptedException {
    Run stopping = run;
    try {
      if (stopping != null) {
        end(
            stopping.process.toHandle(),
            program.stopSignal(),
            STOP_PATIENCE,
            stopping.process::isAlive);
        stopping.guard.release();
        stopping.output.awaitEnd();
        run = null;
      } else {
        stopLeftover(pidFile, program.stopSignal());
      }
      Files.deleteIfExists(pidFile);
    } catch (IOException e) {
      throw new LaunchException("%s could not be stopped: %s".formatted(program.name(), e), e);
    }
  }

  /// Stops the process that a pid file names, if it still runs.
  public static void stopLeftover(Path pidFile, Signal signal)
      throws IOException, InterruptedException {
    Optional<ProcessIdentity> identity = ProcessIdentity.read(pidFile);
    Optional<ProcessHandle> process = identity.flatMap(ProcessIdentity::find);
    if (process.isPresent()) {
      end(
          process.get(),
          signal,
          ORPHAN_PATIENCE,
          () -> identity.flatMap(ProcessIdentity::find).isPresent());
    }
  }

  private static void end(
      ProcessHandle process, Signal signal, Duration patience, BooleanSupplier running)
      throws IOException, InterruptedException {
    if (running.getAsBoolean()) {
      signal.sendTo(process);
    }
    long deadline = System.nanoTime() + patience.toNanos();
    while (running.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
      }
      Thread.sleep(POLL_INTERVAL);
    }
  }

  private boolean isServing(Process process) {
    try {
      return program.isServing(process.pid());
    } catch (IOException _) {
      return false;
    }
  }

  private LaunchException failure(String what, Run failed) {
    return new LaunchException(
        "%s %s:\n%sThe logs are in %s"
            .formatted(
                program.name(), what, failed.output.lastLines().indent(2), logFile.getParent()));
  }
}
