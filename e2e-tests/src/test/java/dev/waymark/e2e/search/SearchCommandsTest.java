package dev.waymark.e2e.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.harness.CommandResult;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedPlatform.class)
class SearchCommandsTest {
  @Test
  void aSiteIsCrawledAndSearchedFromTheCommandLine(Platform platform, Site site) throws Exception {
    try (var web =
        new WebServer()
            .on("/", Reply.home("/tents", "/gone"))
            .on("/tents", Reply.page("Tents", "Ridge tents for two"))) {
      CommandResult crawled = waymark(platform, site, "crawl", web.url("/"), "--delay-ms", "0");
      CommandResult found = waymark(platform, site, "search", "ridge", "tnets");
      CommandResult failed =
          waymark(platform, site, "crawl", web.url("/gone"), "--include", "/gone");

      assertThat(crawled.output()).contains("fetched 2 pages", "indexed 2, with 1 error");
      assertThat(crawled.errors()).contains("/gone", "404");
      assertThat(found.output()).contains("1. Tents", web.url("/tents"), "Ridge tents for two");
      assertThat(found.errors()).contains("Did you mean: ridge tents");
      assertThat(List.of(crawled.status(), found.status(), failed.status()))
          .containsExactly(0, 0, 1);
    }
  }

  private static CommandResult waymark(Platform platform, Site site, String... arguments)
      throws Exception {
    return platform
        .launched()
        .launcher()
        .run(
            Stream.concat(Stream.of(arguments), Stream.of("--site", site.name()))
                .toArray(String[]::new));
  }
}
