package dev.waymark.e2e.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedPlatform.class)
class CrossOriginTest {
  private static final String ALLOW = "Access-Control-Allow-Origin";
  private static final String SHOP = "https://shop.example";
  private static final String STRANGER = "https://stranger.example";

  private final Site site;

  CrossOriginTest(Platform platform) {
    site = platform.newSite(Map.of("name", "site-" + UUID.randomUUID(), "origins", List.of(SHOP)));
  }

  @Test
  void onlyListedOriginsMayReadEvenAnAnswerThatIsCached() {
    Answer allowed = from(SHOP).get(site.at("/api/v1/suggest")).expect(200);
    Answer refused = from(STRANGER).get(site.at("/api/v1/suggest")).expect(403);

    assertThat(allowed.header(ALLOW)).isEqualTo(SHOP);
    assertThat(allowed.header("Vary")).isEqualToIgnoringCase("Origin");
    assertThat(refused.header(ALLOW)).isNull();
  }

  @Test
  void aSiteNamedInTheBodyHasTheSameRule() {
    Map<String, String> search = Map.of("q", "ferry", "site", site.name());

    assertThat(
            preflight(SHOP, "POST", "/api/v1/searches")
                .expect(204)
                .header("Access-Control-Allow-Headers"))
        .contains("Content-Type")
        .doesNotContain("Authorization");
    assertThat(from(SHOP).post("/api/v1/searches", search).expect(202).header(ALLOW))
        .isEqualTo(SHOP);
    assertThat(from(STRANGER).post("/api/v1/searches", search).expect(403).header(ALLOW)).isNull();
  }

  @Test
  void aPreflightIsRefusedForAStrangerAndForEndpointsThatNeedAKey() {
    assertThat(preflight(SHOP, "POST", site.at("/api/v1/searches")).expect(204).header(ALLOW))
        .isEqualTo(SHOP);
    assertThat(preflight(STRANGER, "POST", site.at("/api/v1/searches")).expect(403).header(ALLOW))
        .isNull();
    assertThat(preflight(SHOP, "GET", site.at("/api/v1/queries")).expect(403).header(ALLOW))
        .isNull();
  }

  @Test
  void aSiteWithoutOriginsServesAnyPageAndLetsItReadErrors(Site open) {
    assertThat(from(STRANGER).get(open.at("/api/v1/suggest")).expect(200).header(ALLOW))
        .isEqualTo(STRANGER);
    assertThat(from(STRANGER).get(open.at("/api/v1/suggest?limit=0")).expect(400).header(ALLOW))
        .isEqualTo(STRANGER);
  }

  @Test
  void theGatewaysOwnPagesNeedNotBeListed() {
    String own = site.visitor().base().toString();

    from(own).post(site.at("/api/v1/searches"), Map.of("q", "ferry")).expect(202);
    site.editor().with("Origin", own).delete(site.at("/api/v1/queries?q=ferry")).expect(204);
  }

  private Client from(String origin) {
    return site.visitor().with("Origin", origin);
  }

  private Answer preflight(String origin, String method, String path) {
    return from(origin)
        .with("Access-Control-Request-Method", method)
        .send("OPTIONS", path, HttpRequest.BodyPublishers.noBody());
  }
}
