package dev.waymark.launcher.backup;

import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.ProgressBar;
import java.util.function.IntConsumer;

/// Shows how many of a backup's bytes have been copied, and ends the copying when asked to stop.
final class Progress implements IntConsumer, AutoCloseable {
  private static final int MEGABYTE = 1_000_000;

  private final ProgressBar bar = new ProgressBar();
  private final String step;
  private final long total;
  private long done;

  Progress(String step, long total) {
    this.step = step;
    this.total = total;
  }

  @Override
  public void accept(int bytes) {
    if (Thread.interrupted()) {
      throw new CommandException(step + " was interrupted.");
    }
    if ((done + bytes) / MEGABYTE > done / MEGABYTE) {
      bar.show(step, (done + bytes) / MEGABYTE, total / MEGABYTE, "MB");
    }
    done += bytes;
  }

  static String inMegabytes(long bytes) {
    return "%,d MB".formatted(Math.ceilDiv(bytes, MEGABYTE));
  }

  @Override
  public void close() {
    bar.close();
  }
}
