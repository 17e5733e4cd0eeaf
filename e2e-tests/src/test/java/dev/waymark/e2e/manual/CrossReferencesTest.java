package dev.waymark.e2e.manual;

import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.launcher.process.Checkout;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CrossReferencesTest {
  static List<Page> pages() throws IOException {
    return Page.all();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachLinkLeadsToAFileAndItsHeading(Page page) {
    assertThat(page.links())
        .allSatisfy(link -> {
          assertThat(page.fileOf(link)).as("A link in %s", page).exists();
          if (link.getFragment() != null) {
            assertThat(Page.read(page.fileOf(link)).anchors())
                .as("A link in %s", page)
                .contains(link.getFragment());
          }
        });
  }

  @Test
  void theReadmeLeadsToEveryOtherPage() throws IOException {
    Page readme = Page.read(Checkout.root().resolve("README.md"));

    assertThat(readme.links())
        .map(readme::fileOf)
        .containsAll(pages().stream().map(Page::file).filter(not(readme.file()::equals)).toList());
  }
}
