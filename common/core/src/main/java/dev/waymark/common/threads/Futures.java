package dev.waymark.common.threads;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/// Waiting for asynchronous work from a thread that may block.
public final class Futures {
  private Futures() {}

  /// Like [CompletableFuture#join], but throws an unchecked failure as it is.
  public static <T> T await(CompletableFuture<T> future) {
    try {
      return future.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
