package dev.waymark.search.content;

import org.jspecify.annotations.Nullable;

/// A page is damaged, or past a limit. The message tells its owner which.
public final class UnreadableException extends Exception {
  UnreadableException(String reason, @Nullable Throwable cause) {
    super(reason, cause);
  }
}
