package dev.waymark.shortener.importing;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.waymark.shortener.links.Content;
import dev.waymark.shortener.links.ShortCode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/// A link as a file states it.
///
/// @param code null if the link is to be given one
record ImportedLink(
    @Nullable ShortCode code,
    String domain,
    @JsonUnwrapped Content content,
    long visits,
    @Nullable Instant createdAt) {
  ImportedLink at(@Nullable ShortCode newCode, String newDomain) {
    return new ImportedLink(newCode, newDomain, content, visits, createdAt);
  }
}
