package dev.waymark.search.fetching;

import crawlercommons.mimetypes.MimeTypeDetector;
import crawlercommons.sitemaps.AbstractSiteMap;
import crawlercommons.sitemaps.SiteMap;
import crawlercommons.sitemaps.SiteMapIndex;
import crawlercommons.sitemaps.SiteMapParser;
import crawlercommons.sitemaps.SiteMapURL;
import crawlercommons.sitemaps.UnknownFormatException;
import dev.waymark.search.content.Addresses;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URL;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/// What a sitemap lists: pages or, if it is an index, further sitemaps.
public record Sitemap(List<HttpUrl> urls, boolean isIndex) {
  /// The protocol's own limit, after any gzip is undone.
  public static final int MAX_BYTES = 50 << 20;

  private static final int MAX_URLS = 50_000;

  /// Reads XML, a feed or a list of URLs, gzipped or not. Empty if it is none of them. One at a
  /// time, since a few kilobytes may unpack to the limit.
  public static synchronized Optional<Sitemap> of(Reply reply) {
    try {
      byte[] file = reply.body();
      var types = new MimeTypeDetector();
      if (types.isGzip(types.detect(file))) {
        // The parser would unpack it too, but without a limit.
        try (var gzip = new GZIPInputStream(new ByteArrayInputStream(file))) {
          file = gzip.readNBytes(MAX_BYTES);
        }
      }
      String type = types.detect(file);
      if (type == null || types.isGzip(type)) {
        return Optional.empty();
      }
      var parser = new SiteMapParser(/* strict= */ false, /* allowPartial= */ true);
      var seen = new AtomicInteger();
      Function<String, @Nullable String> withinLimit =
          url -> seen.incrementAndGet() <= MAX_URLS ? url : null;
      parser.setURLFilter(withinLimit);
      AbstractSiteMap parsed = parser.parseSiteMap(type, file, reply.url().url());
      Stream<URL> listed =
          parsed instanceof SiteMapIndex index
              ? index.getSitemaps().stream().map(AbstractSiteMap::getUrl)
              : ((SiteMap) parsed).getSiteMapUrls().stream().map(SiteMapURL::getUrl);
      return Optional.of(
          new Sitemap(
              listed
                  .limit(MAX_URLS)
                  .map(url -> Addresses.resolve(reply.url(), url.toString()))
                  .filter(Objects::nonNull)
                  .toList(),
              parsed.isIndex()));
    } catch (UnknownFormatException | IOException _) {
      return Optional.empty();
    }
  }
}
