package dev.waymark.common.web.calls;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Calls one [BatchRoute], with concurrent calls sharing one connection and its frames.
///
/// An HTTP exchange costs tens of microseconds, and a lookup less than one, so the hops would
/// otherwise decide the speed of every hot read.
public final class Batcher {
  private final Supplier<Conversation> opener;
  private @Nullable Conversation current;

  Batcher(Supplier<Conversation> opener) {
    this.opener = opener;
  }

  /// Fails if the service cannot be reached, or has not answered in time.
  public CompletableFuture<byte[]> call(byte[] request) {
    var answer = new CompletableFuture<byte[]>();
    Conversation fresh;
    synchronized (this) {
      if (current != null && current.offer(request, answer)) {
        return answer;
      }
      fresh = opener.get();
      fresh.offer(request, answer);
      current = fresh;
    }
    fresh.start();
    return answer;
  }
}
