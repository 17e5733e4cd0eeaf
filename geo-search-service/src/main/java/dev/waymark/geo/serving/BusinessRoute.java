package dev.waymark.geo.serving;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.places.published.Business;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanCall;
import dev.waymark.common.web.lean.LeanRequest;
import dev.waymark.common.web.lean.LeanRoute;
import dev.waymark.geo.caching.Cached;
import dev.waymark.geo.caching.Listings;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.ETag;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/// Reads one business.
@Component
final class BusinessRoute implements LeanRoute {
  private final Listings listings;
  private final Answers answers;

  BusinessRoute(Listings listings, Answers answers) {
    this.listings = listings;
    this.answers = answers;
  }

  @Override
  public String operationId() {
    return "getBusiness";
  }

  @Override
  public CompletableFuture<LeanAnswer> answer(LeanCall call) {
    long id = idIn(call.request().path());
    return call.access()
        .findSite(null)
        .thenCompose(site ->
            listings
                .find(site.id(), id)
                .thenApply(found ->
                    answer(
                        found.orElseThrow(() -> Business.noSuch(id)), site.id(), call.request())));
  }

  private LeanAnswer answer(Cached.Listing listing, SiteId site, LeanRequest request) {
    String tag = Business.entityTagOf(listing.version());
    Map<String, String> headers = Map.of("etag", tag);
    return isAmong(tag, request.header("if-none-match"))
        ? LeanAnswer.empty(HttpStatus.NOT_MODIFIED, headers)
        : new LeanAnswer(
            HttpStatus.OK.value(), headers, answers.of(listing, site, request.header("host")));
  }

  private static boolean isAmong(String tag, String header) {
    return ETag.parse(header).stream()
        .anyMatch(held -> held.isWildcard() || held.compare(ETag.create(tag), /* strong= */ false));
  }

  private static long idIn(String path) {
    try {
      return Long.parseLong(path, path.lastIndexOf('/') + 1, path.length(), 10);
    } catch (NumberFormatException _) {
      throw new InvalidInputException("id", "must be a whole number");
    }
  }
}
