package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Crawl.patiently;
import static dev.waymark.e2e.search.SiteSearch.SHOP;
import static dev.waymark.e2e.search.SiteSearch.document;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Outages;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.util.List;
import org.junit.jupiter.api.Test;

@Outages
class SearchOutageTest {
  @Test
  void withPostgresDownSearchesGoOnAndChangesAre503(
      Platform platform, Site site, TestServers servers) {
    var search = new SiteSearch(site).add(List.of(document("/lamp", "Lamp", "Brass lantern")));
    search.pin("offers", SHOP + "/sale");
    assertThat(search.find("lamp")).containsExactly("/lamp");
    platform.awaitDirectories();

    servers.get(ServerKind.POSTGRES).suspend();
    try {
      assertThat(search.delete(SHOP + "/other").problem(503)).contains("PostgreSQL");
      assertThat(search.first("lantern").required("snippet").asString()).isEqualTo("Brass lantern");
      assertThat(search.find("offers")).containsExactly("/sale");
      assertThat(search.find("candle")).isEmpty();
    } finally {
      servers.get(ServerKind.POSTGRES).start();
    }

    patiently()
        .until(() ->
            search.page(SHOP + "/lamp").status() == 200
                && platform.admin().get("/api/v1/users").status() == 200);
    search.add(List.of(document("/candle", "Candle", "Wax")));
    assertThat(search.find("candle")).containsExactly("/candle");
  }
}
