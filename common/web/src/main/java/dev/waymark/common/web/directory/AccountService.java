package dev.waymark.common.web.directory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.calls.Batcher;
import dev.waymark.common.web.calls.Instances;
import dev.waymark.common.web.calls.ServiceCalls;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import tools.jackson.databind.json.JsonMapper;

/// Where a [Directory] gets its [Changes].
///
/// Nearly every poll finds nothing new. So it first asks only for the latest cursor, on a
/// connection that stays open, which costs a fraction of an HTTP exchange. The changes themselves
/// may be larger than a frame.
final class AccountService {
  static final Duration TIMEOUT = Duration.ofSeconds(2);
  private static final Duration TIMEOUT_FOR_EVERYTHING = Duration.ofSeconds(30);

  private static final Duration CONNECTION_TIMEOUT = Duration.ofSeconds(10);

  private final ServiceCalls calls;
  private final Instances instances;
  private final Map<URI, Batcher> cursors;

  AccountService(List<URI> urls, ServiceCalls calls) {
    this.calls = calls;
    instances = new Instances(urls, calls);
    cursors = instances.batchers(Changes.CURSOR_PATH, CONNECTION_TIMEOUT);
  }

  /// Blocks. Empty if there are none.
  ///
  /// @param cursor empty for everything
  Optional<Changes> changesAfter(String cursor) {
    if (!cursor.isEmpty() && cursor.equals(latestCursor())) {
      return Optional.empty();
    }
    Duration timeout = cursor.isEmpty() ? TIMEOUT_FOR_EVERYTHING : TIMEOUT;
    Function<URI, CompletableFuture<byte[]>> fetch =
        url ->
            calls
                .post(url.resolve(Changes.PATH), cursor.getBytes(UTF_8), timeout)
                .toFuture()
                .thenApply(Objects::requireNonNull);
    byte[] answer = Futures.await(instances.read(fetch, fetch, _ -> false));
    return Optional.of(JsonMapper.shared().readValue(answer, Changes.class));
  }

  /// Empty if it is not told in time. Asking for the changes then finds out why.
  private String latestCursor() {
    return requireNonNull(cursors.get(instances.next(null)))
        .call(new byte[0])
        .thenApply(answer -> new String(answer, UTF_8))
        .orTimeout(Changes.CURSOR_PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
        .exceptionally(_ -> "")
        .join();
  }
}
