package dev.waymark.common.places.published;

import dev.waymark.common.site.SiteId;
import jakarta.validation.constraints.Pattern;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.StringUtils;
import org.springframework.validation.annotation.Validated;

/// Where browsers get images.
///
/// @param baseUrl of a CDN in front of the gateway or of the object store. An image's path under it
///   is its key in that store.
@Validated
@ConfigurationProperties("waymark.images")
public record ImageUrls(
    @Pattern(regexp = "https?://[^\\s?#]+", message = "must be like https://cdn.example")
        @Nullable String baseUrl) {
  /// Without a CDN, the URLs are the gateway's.
  public List<Image> of(SiteId site, long business, List<String> ids, Supplier<String> gateway) {
    if (ids.isEmpty()) {
      return List.of();
    }
    String base = baseUrl != null ? StringUtils.trimTrailingCharacter(baseUrl, '/') : gateway.get();
    String folder = base + "/" + Image.FOLDER + "/" + site.value() + "/" + business + "/";
    return ids.stream()
        .map(id ->
            new Image(
                id,
                folder + id + "/" + Image.fileOf(id),
                folder + id + "/" + Image.thumbnailOf(id)))
        .toList();
  }
}
