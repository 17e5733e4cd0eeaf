package dev.waymark.geo.serving;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.places.published.ImageUrls;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanCall;
import dev.waymark.common.web.lean.LeanRoute;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.PublicAddress;
import dev.waymark.geo.caching.Cached;
import java.io.ByteArrayOutputStream;
import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// The search as `POST` with a body, and as `GET` with parameters.
@Configuration(proxyBeanMethods = false)
class SearchRoutes {
  private static final byte[] NO_IMAGES = "[]".getBytes(UTF_8);

  /// For a distance, and the names around it.
  private static final int EXTRA_BYTES = 48;

  private final Nearby nearby;
  private final ImageUrls imageUrls;
  private final PublicAddress gateway;
  private final Clock clock;

  SearchRoutes(Nearby nearby, ImageUrls imageUrls, PublicAddress gateway, Clock clock) {
    this.nearby = nearby;
    this.imageUrls = imageUrls;
    this.gateway = gateway;
    this.clock = clock;
  }

  @Bean
  LeanRoute searchByBody() {
    return LeanRoute.of("searchBusinesses", call -> search(call, call.body(JsonNode.class)));
  }

  @Bean
  LeanRoute searchByParameters() {
    return LeanRoute.of(
        "searchBusinessesByUrl", call -> search(call, QueryForm.bodyOf(call.parameters())));
  }

  private CompletableFuture<LeanAnswer> search(LeanCall call, JsonNode json) {
    Fields body = Fields.inAnyCase(json);
    return call.access()
        .findSite(body.site())
        .thenCompose(site ->
            nearby
                .search(site, QueryForm.read(body, clock.instant()))
                .thenApply(
                    answer -> LeanAnswer.ok(write(answer, site, call.request().header("host")))));
  }

  /// Each business is JSON already, and only gets more fields before its last brace.
  private byte[] write(Nearby.Answer answer, Site site, String host) {
    var out =
        new ByteArrayOutputStream(
            EXTRA_BYTES
                + answer.page().stream()
                    .mapToInt(found -> found.listing().json().length + EXTRA_BYTES)
                    .sum());
    put(out, "{\"total\":" + answer.total() + ",\"businesses\":[");
    String separator = "";
    for (Nearby.Found found : answer.page()) {
      Cached.Listing listing = found.listing();
      put(out, separator);
      out.write(listing.json(), 0, listing.json().length - 1);
      put(out, ",\"distanceMeters\":" + found.hit().meters() + ",\"images\":");
      out.writeBytes(
          listing.images().isEmpty()
              ? NO_IMAGES
              : JsonMapper.shared()
                  .writeValueAsBytes(
                      imageUrls.of(
                          site.id().value(),
                          listing.id(),
                          listing.images(),
                          () -> gateway.baseUrl(host))));
      if (found.hit().score() != null) {
        put(out, ",\"score\":" + JsonMapper.shared().writeValueAsString(found.hit().score()));
      }
      out.write('}');
      separator = ",";
    }
    put(out, "]}");
    return out.toByteArray();
  }

  private static void put(ByteArrayOutputStream out, String json) {
    out.writeBytes(json.getBytes(UTF_8));
  }
}
