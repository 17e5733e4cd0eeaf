package dev.waymark.shortener.links;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A link as the API shows it.
public record LinkView(
    String code,
    String shortUrl,
    String url,
    @Nullable String domain,
    @Nullable String title,
    List<String> tags,
    @Nullable Instant expiresAt,
    @Nullable Integer maxVisits,
    long visits,
    long ownerId,
    Instant createdAt) {
  public static LinkView of(Link link, ShortUrls urls) {
    Address address = link.address();
    Content content = link.content();
    return new LinkView(
        address.code().text(),
        urls.of(address),
        content.url(),
        address.hasDomain() ? address.domain() : null,
        content.title(),
        content.tags(),
        content.expiresAt(),
        content.maxVisits(),
        link.visits(),
        link.owner(),
        link.createdAt());
  }
}
