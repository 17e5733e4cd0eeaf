package dev.waymark.e2e.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.waymark.e2e.search.Reply;
import dev.waymark.e2e.search.SiteSearch;
import dev.waymark.e2e.search.WebServer;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;

/// Runs each page's [Example]s in order, on a site of the page's own.
@ExtendWith(SharedPlatform.class)
class ExamplesTest {
  /// Pages mostly wait, for a crawl or for an import to show.
  private static final int PAGES_AT_ONCE = 4;

  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @TestFactory
  Stream<DynamicTest> theExamplesWork(Platform platform) throws Exception {
    for (String program : List.of("bash", "curl", "jq", "openssl")) {
      assumeTrue(
          Commands.find(program, Commands.searchPath()).findAny().isPresent(),
          "There is no " + program + " on the PATH");
    }
    List<Page> pages = Page.all().stream().filter(page -> !page.examples().isEmpty()).toList();
    assertThat(pages)
        .map(Page::toString)
        .contains(
            "README.md",
            "docs/typeahead.md",
            "docs/search.md",
            "docs/nearby.md",
            "docs/links.md",
            "docs/analytics.md");
    // Alone, since the first command writes the archive of classes.
    platform.launched().launcher().run("suggest", "--url", platform.launched().url().toString());

    var tests = new ArrayList<DynamicTest>();
    try (var readers = Executors.newFixedThreadPool(PAGES_AT_ONCE)) {
      for (Page page : pages) {
        Future<?> reading = readers.submit(() -> follow(page, platform));
        tests.add(dynamicTest(page.toString(), reading::get));
      }
    }
    return tests.stream();
  }

  private Void follow(Page page, Platform platform) throws IOException, InterruptedException {
    Site site = platform.newSite();
    try (var web = new WebServer()) {
      web.on("/", Reply.home("/tents")).on("/tents", Reply.page("Tents", "A tent for two."));
      var shell =
          new Shell(
              platform,
              site,
              web,
              Files.createDirectories(Platform.emptyWorkspace("manual/" + page)));
      for (Example example : page.examples()) {
        if (example.shown().isEmpty()) {
          example.check(shell.run(example.script()));
        } else {
          // What the examples before it wrote may take a moment to show.
          await().atMost(PATIENCE).untilAsserted(() -> example.check(shell.run(example.script())));
        }
      }
      // A crawl that outlived its website would slow down the other tests' crawls of this host.
      await()
          .atMost(PATIENCE)
          .until(() ->
              new SiteSearch(site)
                  .list("/api/v1/crawls").stream()
                      .noneMatch(crawl -> crawl.required("state").asString().equals("running")));
    }
    return null;
  }
}
