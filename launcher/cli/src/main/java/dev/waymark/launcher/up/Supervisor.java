package dev.waymark.launcher.up;

import dev.waymark.launcher.local.Part;
import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.LaunchException;
import dev.waymark.launcher.process.ProcessIdentity;
import dev.waymark.launcher.terminal.Terminal;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/// Keeps one process running. If its first start fails, the platform does not come up; once it has
/// served, it is started again whenever it ends, after a pause that grows while it keeps failing.
final class Supervisor {
  private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);

  private final String name;
  private final ChildProcess process;
  private final List<Part> parts;
  private final Runnable onChange;
  private final CompletableFuture<Void> firstStart = new CompletableFuture<>();
  private final Thread thread;
  private volatile Part.State state = Part.State.STARTING;
  private volatile boolean stopping;

  Supervisor(String name, ChildProcess process, List<Part> parts, Runnable onChange) {
    this.name = name;
    this.process = process;
    this.parts = parts;
    this.onChange = onChange;
    thread = Thread.ofPlatform().daemon().name("supervisor-" + name).unstarted(this::supervise);
  }

  /// Begins in the background. The result completes when the process first serves, or fails to.
  CompletableFuture<Void> start() {
    thread.start();
    return firstStart;
  }

  void stop() throws InterruptedException {
    stopping = true;
    thread.interrupt();
    thread.join();
    process.stop();
    enter(Part.State.DOWN);
  }

  /// The parts that live in this process, as it last saw them.
  List<Part> parts() {
    Part.State seen = state;
    ProcessIdentity identity = process.handle().map(ProcessIdentity::of).orElse(null);
    Part.State shown = identity == null && seen == Part.State.UP ? Part.State.DOWN : seen;
    return parts.stream().map(part -> part.with(shown, identity)).toList();
  }

  @Override
  public String toString() {
    return name;
  }

  private void supervise() {
    try {
      startProcess();
      firstStart.complete(null);
      keepRunning();
    } catch (InterruptedException | RuntimeException e) {
      firstStart.completeExceptionally(e);
    }
  }

  private void keepRunning() throws InterruptedException {
    while (!stopping) {
      int status = process.awaitExit();
      Terminal.tell("%s exited with status %d, and is being restarted.".formatted(name, status));
      restart();
      Terminal.tell(name + " is up again.");
    }
  }

  private void restart() throws InterruptedException {
    for (Duration pause = FIRST_PAUSE;
        ;
        pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE))) {
      enter(Part.State.DOWN);
      Thread.sleep(pause);
      try {
        startProcess();
        return;
      } catch (LaunchException e) {
        if (stopping) {
          throw e;
        }
        if (pause.equals(FIRST_PAUSE)) {
          Terminal.tell(e.getMessage() + "\nIt will be tried until it starts.");
        }
      }
    }
  }

  private void startProcess() throws InterruptedException {
    process.launch();
    enter(Part.State.STARTING);
    process.awaitServing();
    enter(Part.State.UP);
  }

  private void enter(Part.State next) {
    state = next;
    onChange.run();
  }
}
