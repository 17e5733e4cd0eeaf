package dev.waymark.gateway.door;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.ShortLinkPaths;
import dev.waymark.gateway.api.Api;
import dev.waymark.gateway.api.Operation;
import io.netty.handler.codec.http.HttpHeaderNames;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;

/// Finds a request's operation by its path and its host. On a site's short domain every path but
/// the API's is a short link, so that a link named `docs` is not hidden by a page of Waymark's.
@Component
final class Signposts {
  private final Api api;
  private final Directory directory;

  Signposts(Api api, Directory directory) {
    this.api = api;
    this.directory = directory;
  }

  /// Refuses with 404 or 405 if there is none.
  Operation find(String method, Visit visit) {
    String host = hostOf(visit);
    boolean isLink =
        ShortLinkPaths.mayBeLink(method, host, visit.path)
            && (visit.path.startsWith(ShortLinkPaths.PREFIX) || directory.knownAt(host) != null);
    return isLink ? api.shortLink() : api.find(method, visit.path);
  }

  /// Fails with the refusal, unless the host turns out to have just become a short domain.
  CompletableFuture<Operation> findAfresh(Visit visit, RuntimeException refusal) {
    String host = hostOf(visit);
    if (!ShortLinkPaths.mayBeLink(visit.request.method().name(), host, visit.path)) {
      return CompletableFuture.failedFuture(refusal);
    }
    return directory
        .decide(entries -> entries.siteAt(host))
        .handle((_, failure) -> {
          if (failure != null) {
            throw failure.getCause() instanceof UnavailableException outage ? outage : refusal;
          }
          visit.operation = api.shortLink();
          return api.shortLink();
        });
  }

  private static String hostOf(Visit visit) {
    return visit.request.headers().get(HttpHeaderNames.HOST, "");
  }
}
