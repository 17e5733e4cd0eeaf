package dev.waymark.common.web.directory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedSitesTest {
  private static final Site SITE =
      new Site(
          SiteId.DEFAULT,
          "default",
          Set.of(),
          null,
          List.of("theft"),
          ZoneId.of("Europe/Berlin"),
          Set.of(),
          new Property("G-1", "hash", "EUR", Map.of(), Set.of(), null));

  @Test
  void aDamagedFileGivesTheSitesAsTheyWereSavedOrNone(@TempDir Path folder) throws IOException {
    var saved = new SavedSites(folder.resolve("sites"));
    saved.save(List.of(SITE));
    assertThat(saved.load().orElseThrow().sites()).containsExactly(SITE);
    byte[] whole = Files.readAllBytes(saved.file());

    for (int at = 0; at < whole.length; at++) {
      Files.write(saved.file(), Arrays.copyOf(whole, at));
      assertThat(saved.load()).as("cut at %d", at).isEmpty();

      byte[] damaged = whole.clone();
      damaged[at] ^= 1;
      Files.write(saved.file(), damaged);
      saved.load().ifPresent(entries -> assertThat(entries.sites()).containsExactly(SITE));
    }
  }

  @Test
  void sitesThatCouldNotBeReplacedAreForgotten(@TempDir Path folder) throws IOException {
    var saved = new SavedSites(folder.resolve("sites"));
    saved.save(List.of(SITE));
    Files.createDirectory(folder.resolve("sites.draft"));

    saved.save(List.of());

    assertThat(saved.isMissing()).isTrue();

    assertThat(saved.load()).isEmpty();
  }
}
