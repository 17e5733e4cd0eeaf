package dev.waymark.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/// One site imports three large files at once, of each kind in turn. The other sites must see no
/// refusal, and their changes must show as soon as the contract says.
@Slow
@StartsPlatforms
class LargeImportTest {

  private static final int AT_ONCE = 3;
  private static final Map<BulkFile, Integer> ROWS =
      Map.of(
          BulkFile.QUERIES, 1_000_000,
          BulkFile.DOCUMENTS, 15_000,
          BulkFile.BUSINESSES, 80_000,
          BulkFile.LINKS, 100_000,
          BulkFile.PAGE_VIEWS, 300_000);

  @Test
  void otherSitesAreNotStarved() throws Exception {
    try (var platform = Platform.withDefaults("large imports");
        var ordeal = new Ordeal(platform.admin())) {
      OwnSite large = OwnSite.create(platform.admin(), "large");

      List<String> wrong =
          ordeal.endure(() -> {
            for (BulkFile kind : BulkFile.values()) {
              IO.println(Instant.now() + " " + kind);
              int rows = ROWS.get(kind);
              Concurrently.run(
                  AT_ONCE,
                  file -> {
                    kind.importInto(large, platform.admin(), file * rows, rows);
                    return file;
                  });
            }
          });

      assertThat(wrong).isEmpty();
      assertThat(ordeal.refusals()).isZero();
    }
  }
}
