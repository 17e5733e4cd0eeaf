package dev.waymark.e2e.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
class DomainsTest {
  private static final String URL = "https://shop.example/";

  private final String domain = Shortener.newDomain();
  private final String second = Shortener.newDomain();
  private final Platform platform;
  private final Shortener links;

  DomainsTest(Platform platform) {
    this.platform = platform;
    links = Shortener.withDomains(platform, domain, second);
  }

  @Test
  void aLinkWithADomainAnswersOnlyThereAndIsAddressedWithIt() {
    JsonNode made =
        links
            .send(URL + "one", "alias", "docs", "domain", domain.toUpperCase(Locale.ROOT))
            .expect(201)
            .json();
    links.followAt(second, "/docs").problem(404);
    links.make(URL + "two", "alias", "docs", "domain", second);

    assertThat(made.required("shortUrl").asString()).isEqualTo("https://" + domain + "/docs");
    assertThat(links.followAt(domain + ":8080", "/docs").header("Location")).isEqualTo(URL + "one");
    assertThat(links.followAt(second, "/url/docs").header("Location")).isEqualTo(URL + "two");
    links.follow("docs").problem(404);
    links.send(URL, "alias", "docs", "domain", domain).problem(409);
    assertThat(links.get("/docs").problem(404)).contains("?domain=");
    assertThat(links.get("/docs?domain=" + second).expect(200).json().required("url").asString())
        .isEqualTo(URL + "two");
    assertThat(links.codes("domain=" + second)).containsExactly("docs");
  }

  @Test
  void aSitesOtherLinksAnswerOnItsDomainsAndAnotherSitesDoNot(Site other) {
    assertThat(links.followAt(domain, "/" + links.make(URL) + "?a=b").header("Location"))
        .isEqualTo(URL + "?a=b");
    links.followAt(domain, "/" + new Shortener(other).make(URL)).problem(404);
    links.followAt(domain, "/").problem(404);
    links.followAt("nobodys.example", "/" + links.make(URL + "x")).problem(404);
  }

  @Test
  void namesakesOnADomainAndOnAnyHostAreToldApartWhicheverIsCachedFirst() {
    String early = links.make(URL + "general", "alias", Shortener.unique("a"));
    String late = links.make(URL + "own", "alias", Shortener.unique("b"), "domain", domain);
    links.followAt(domain, "/" + early).expect(302);
    links.followAt(domain, "/" + late).expect(302);

    links.make(URL + "own", "alias", early, "domain", domain);
    links.make(URL + "general", "alias", late);

    assertThat(links.destination(late)).isEqualTo(URL + "general");
    await()
        .untilAsserted(() ->
            assertThat(links.followAt(domain, "/" + early).header("Location"))
                .isEqualTo(URL + "own"));
    assertThat(links.followAt(second, "/" + early).header("Location")).isEqualTo(URL + "general");
  }

  @Test
  void aContributorCannotTakeOverSomeoneElsesLinkOnADomain() {
    String code = links.make(URL);

    Shortener contributor =
        links.as(platform.newMember(links.site().name(), "contributor").client());

    contributor.send("https://elsewhere.example", "alias", code, "domain", domain).problem(409);
    links.delete(code).expect(204);
    contributor.send("https://elsewhere.example", "alias", code, "domain", domain).problem(409);
  }

  @Test
  void aDomainThatPassesToAnotherSiteWorksAtOnceAndStartsAfresh(Site other) {
    links.make(URL + "old", "alias", "sale", "domain", domain);
    var successor = new Shortener(other);
    successor.make(URL);

    platform
        .admin()
        .patch("/api/v1/sites/" + links.site().name(), Map.of("shortDomains", List.of()))
        .expect(200);
    platform
        .admin()
        .patch("/api/v1/sites/" + other.name(), Map.of("shortDomains", List.of(domain)))
        .expect(200);
    successor.make(URL + "new", "alias", "sale", "domain", domain);

    assertThat(links.followAt(domain, "/sale").header("Location")).isEqualTo(URL + "new");
  }
}
