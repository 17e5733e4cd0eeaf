package dev.waymark.launcher.terminal;

/// One line of progress on standard error, shown only when that is a terminal.
public final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 30;

  private final boolean visible = Terminal.showsProgress();

  /// Shows how far a step has come. A total of zero is one that is not known.
  public void show(String step, long done, long total, String unit) {
    if (!visible) {
      return;
    }
    String amount = "%,d %s".formatted(done, unit);
    if (total > 0) {
      int percent = Math.clamp(done * 100 / total, 0, 100);
      int filled = percent * WIDTH / 100;
      amount =
          "[%s%s] %3d%%  %s"
              .formatted("#".repeat(filled), "-".repeat(WIDTH - filled), percent, amount);
    }
    Terminal.redraw("%-10s %s".formatted(step, amount));
  }

  /// Makes way for a message.
  public void clear() {
    if (visible) {
      Terminal.redraw("");
    }
  }

  @Override
  public void close() {
    clear();
  }
}
