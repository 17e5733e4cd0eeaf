package dev.waymark.search.fetching;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Fuzz;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.IntStream;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;

class ListsFuzzTest {
  private static final HttpUrl HOME = HttpUrl.get("https://shop.example/");

  @Test
  void robots() {
    Fuzz.of(
            "\ufeffUser-agent: *\nDisallow: /*%2F*$\nAllow: /ä\nCrawl-delay: 1.5\nSitemap: https://shop.example/s.xml\n")
        .upTo(500 << 10)
        .trials(500)
        .check(file -> {
          var robots = new Robots(HOME, file.getBytes(UTF_8));
          assertThat(robots.delay()).isBetween(Duration.ZERO, Duration.ofHours(1));
          return robots.allows(HOME.resolve("/a/b?c")) && !robots.sitemaps().isEmpty();
        });
  }

  @Test
  void sitemaps() {
    Fuzz.of(
            "<?xml version=\"1.0\"?><urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\"><url><loc>https://shop.example/a</loc><lastmod>2027-01-05</lastmod><priority>0.5</priority></url></urlset>",
            "<?xml version=\"1.0\"?><sitemapindex><sitemap><loc>https://shop.example/s.xml</loc></sitemap></sitemapindex>",
            "https://shop.example/a\nhttps://shop.example:8/b\n")
        .upTo(1 << 20)
        .trials(300)
        .check(file -> sitemapOf(file).filter(sitemap -> !sitemap.urls().isEmpty()).isPresent());
  }

  @Test
  void aSitemapIsReadAsFarAsItsLimit() {
    String urls =
        IntStream.range(0, 50_010)
            .mapToObj("<url><loc>https://shop.example/%d</loc></url>"::formatted)
            .collect(joining());

    assertThat(
            sitemapOf("<?xml version=\"1.0\"?><urlset>" + urls + "</urlset>").orElseThrow().urls())
        .hasSize(50_000);
  }

  private static Optional<Sitemap> sitemapOf(String file) {
    return Sitemap.of(new Reply(HOME, 200, Headers.of(), file.getBytes(UTF_8), /* isCut= */ false));
  }
}
