package dev.waymark.geo.serving;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.places.published.ImageUrls;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.requests.PublicAddress;
import dev.waymark.geo.caching.Cached;
import dev.waymark.geo.search.Matches;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/// Writes businesses as the API shows them. Each is JSON already, and only gets more fields before
/// its last brace.
@Component
final class Answers {
  private final ImageUrls imageUrls;
  private final PublicAddress gateway;

  Answers(ImageUrls imageUrls, PublicAddress gateway) {
    this.imageUrls = imageUrls;
    this.gateway = gateway;
  }

  byte[] of(Cached.Listing listing, SiteId site, String host) {
    return join(
        List.of(opened(listing), bytesOf(",\"images\":" + imagesOf(listing, site, host) + "}")));
  }

  byte[] of(Nearby.Answer answer, SiteId site, String host) {
    var parts = new ArrayList<ByteBuffer>(2 * answer.page().size() + 2);
    parts.add(bytesOf("{\"total\":" + answer.total() + ",\"businesses\":["));
    for (Iterator<Nearby.Found> page = answer.page().iterator(); page.hasNext(); ) {
      Nearby.Found found = page.next();
      Matches.Hit hit = found.hit();
      parts.add(opened(found.listing()));
      parts.add(
          bytesOf(
              ",\"distanceMeters\":"
                  + hit.meters()
                  + ",\"images\":"
                  + imagesOf(found.listing(), site, host)
                  + (hit.score() == null
                      ? ""
                      : ",\"score\":" + JsonMapper.shared().writeValueAsString(hit.score()))
                  + (page.hasNext() ? "}," : "}")));
    }
    parts.add(bytesOf("]}"));
    return join(parts);
  }

  private String imagesOf(Cached.Listing listing, SiteId site, String host) {
    return listing.images().isEmpty()
        ? "[]"
        : JsonMapper.shared()
            .writeValueAsString(
                imageUrls.of(site, listing.id(), listing.images(), () -> gateway.baseUrl(host)));
  }

  private static ByteBuffer opened(Cached.Listing listing) {
    return ByteBuffer.wrap(listing.json(), 0, listing.json().length - 1);
  }

  private static ByteBuffer bytesOf(String json) {
    return ByteBuffer.wrap(json.getBytes(UTF_8));
  }

  /// Into an array of just their size, so that each byte is copied once.
  private static byte[] join(List<ByteBuffer> parts) {
    ByteBuffer whole = ByteBuffer.allocate(parts.stream().mapToInt(ByteBuffer::remaining).sum());
    parts.forEach(whole::put);
    return whole.array();
  }
}
