package dev.waymark.launcher.up;

import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Executors;

/// Does slow things side by side.
final class Parallel {
  /// A step that may block.
  interface Action<T> {
    void apply(T item) throws IOException, InterruptedException;
  }

  private Parallel() {}

  /// Returns once the action has ended for every item. A failure is reported and does not hold up
  /// the rest, which suits cleaning up.
  static <T> void forEach(List<T> items, Action<T> action) {
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (T item : items) {
        threads.execute(() -> {
          try {
            action.apply(item);
          } catch (IOException | InterruptedException | RuntimeException e) {
            Terminal.tell("Could not stop %s: %s".formatted(item, e));
          }
        });
      }
    }
  }
}
