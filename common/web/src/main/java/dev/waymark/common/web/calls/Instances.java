package dev.waymark.common.web.calls;

import static java.util.stream.Collectors.toMap;

import java.net.ConnectException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

/// The instances of one service, which take turns. One that fails is passed over until it answers a
/// probe, so no caller's request is spent on finding out whether it is back.
public final class Instances {
  /// Every service answers a `POST` here with 200.
  public static final String PROBE = "/internal/probe";

  private static final Duration PROBE_INTERVAL = Duration.ofMillis(500);
  private static final Duration PROBE_TIMEOUT = Duration.ofSeconds(2);

  private record Outcome<T>(@Nullable T answer, @Nullable Throwable failure) {

    boolean isInDoubt() {
      return failure != null && !(failure.getCause() instanceof ConnectException);
    }
  }

  private final List<URI> urls;
  private final ServiceCalls calls;
  private final Set<URI> down = ConcurrentHashMap.newKeySet();
  private final AtomicInteger turn = new AtomicInteger();

  public Instances(List<URI> urls, ServiceCalls calls) {
    this.urls = List.copyOf(urls);
    this.calls = calls;
  }

  public List<URI> urls() {
    return urls;
  }

  /// A client for the [BatchRoute] at that path of each instance.
  public Map<URI, Batcher> batchers(String path, Duration timeout) {
    return urls.stream()
        .distinct()
        .collect(toMap(url -> url, url -> calls.batcher(url.resolve(path), timeout)));
  }

  /// The next instance that is up and is not `tried`, or failing that, the next of all.
  public URI next(@Nullable URI tried) {
    int first = turn.getAndIncrement();
    for (int i = 0; i < urls.size(); i++) {
      URI url = urls.get(Math.floorMod(first + i, urls.size()));
      if (!url.equals(tried) && !down.contains(url)) {
        return url;
      }
    }
    return urls.get(Math.floorMod(first, urls.size()));
  }

  public void markDown(URI url) {
    if (urls.size() > 1 && down.add(url)) {
      Mono.defer(() -> calls.post(url.resolve(PROBE), new byte[0], PROBE_TIMEOUT))
          .retryWhen(Retry.fixedDelay(Long.MAX_VALUE, PROBE_INTERVAL))
          .takeUntilOther(calls.closed())
          .subscribe(_ -> down.remove(url));
    }
  }

  /// Makes a call once, whatever becomes of it.
  public <T> CompletableFuture<T> write(Function<URI, CompletableFuture<T>> call) {
    return attempt(next(null), call);
  }

  /// Makes a call that is safe to repeat, and repeats it once if it fails or `isOutage`. A service
  /// with one URL is asked again too: that may be a balancer's, with other instances behind it.
  ///
  /// @param callAgain is made instead if the first call may have arrived, and was not answered
  public <T> CompletableFuture<T> read(
      Function<URI, CompletableFuture<T>> call,
      Function<URI, CompletableFuture<T>> callAgain,
      Predicate<T> isOutage) {
    URI first = next(null);
    return attempt(first, call)
        .handle(Outcome<T>::new)
        .thenCompose(outcome ->
            outcome.answer != null && !isOutage.test(outcome.answer)
                ? CompletableFuture.completedFuture(outcome.answer)
                : attempt(next(first), outcome.isInDoubt() ? callAgain : call));
  }

  private <T> CompletableFuture<T> attempt(URI url, Function<URI, CompletableFuture<T>> call) {
    return call.apply(url)
        .whenComplete((_, failure) -> {
          if (failure != null) {
            markDown(url);
          }
        });
  }
}
