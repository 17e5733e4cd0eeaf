package dev.waymark.e2e.links;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.math.BigInteger;
import java.net.URL;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
class CreatingTest {
  private static final String URL = "https://shop.example/tents";

  private final Platform platform;
  private final Shortener links;

  CreatingTest(Platform platform, Site site) {
    this.platform = platform;
    links = new Shortener(site);
  }

  @Test
  void theSameUrlGivesItsOwnerTheSameCodeHoweverItIsSpelled() {
    JsonNode made = links.send(URL, "title", "Tents").expect(201).json();

    assertThat(made.required("code").asString()).matches("[A-Za-z0-9]{8}");
    assertThat(made.required("shortUrl").asString())
        .isEqualTo(platform.launched().url() + "/url/" + made.required("code").asString());
    assertThat(links.send(" HTTPS://Shop.Example:443/a/../tents").expect(200).json())
        .isEqualTo(made);
  }

  @Test
  void anotherOwnerSiteOrLetterCaseGetsAnotherCode(Site other) {
    assertThat(
            List.of(
                links.make(URL + "/test"),
                links.make(URL + "/TeSt"),
                links.as(platform.admin()).make(URL + "/test"),
                new Shortener(other, platform.admin()).make(URL + "/test")))
        .doesNotHaveDuplicates();
  }

  @Test
  void anAliasALimitOrReuseFalseMakeASeparateLinkThatIsNeverGivenAgain() {
    assertThat(
            List.of(
                links.make(URL, "alias", Shortener.unique("a")),
                links.make(URL, "maxVisits", 5),
                links.make(URL, "maxVisits", 5),
                links.make(URL, "expiresAt", "2999-01-01T00:00:00+01:00"),
                links.make(URL, "reuse", false),
                links.make(URL, "reuse", false),
                links.make(URL)))
        .doesNotHaveDuplicates();
  }

  @Test
  void anAliasIsUniqueAcrossSitesAndForEver(Site other) {
    String alias = links.make(URL, "alias", Shortener.unique("sale"));

    assertThat(links.send(URL, "alias", alias).problem(409)).startsWith("alias is taken");
    new Shortener(other).send(URL, "alias", alias).problem(409);
    links.make(URL, "alias", alias.toUpperCase(Locale.ROOT));
    links.delete(alias).expect(204);
    links.send(URL, "alias", alias).problem(409);
  }

  @Test
  void ofManyWhoAskForOneAliasAtOnceOneGetsIt() {
    String alias = Shortener.unique("race");

    List<Answer> answers = Concurrently.run(30, i -> links.send(URL + i, "alias", alias));

    assertThat(answers)
        .filteredOn(answer -> answer.status() != 409)
        .singleElement()
        .satisfies(winner ->
            assertThat(links.destination(alias))
                .isEqualTo(winner.expect(201).json().required("url").asString()));
  }

  @Test
  void aLinkThatIsEditedToLeadElsewhereIsNotGivenForItsOldUrlOrItsNew() {
    String code = links.make(URL);
    links.change(code, Map.of("title", "Still the same")).expect(200);
    assertThat(links.send(URL).expect(200).json().required("code").asString()).isEqualTo(code);

    links.change(code, Map.of("url", URL + "/b")).expect(200);

    String second = links.make(URL);
    assertThat(links.destination(second)).isEqualTo(URL);
    assertThat(List.of(code, second, links.make(URL + "/b"))).doesNotHaveDuplicates();
  }

  /// Also pins the hash, on which stored links depend for being found again.
  @Test
  void aUrlWhoseFirstCodeIsTakenGetsTheSecondAndKeepsIt() throws Exception {
    var admins = new Shortener(platform.defaultSite());
    String url = URL + Shortener.unique("/collides");
    String squatter = admins.make("https://elsewhere.example/", "alias", codeAt(0, url));

    assertThat(admins.make(url)).isEqualTo(codeAt(1, url));
    admins.delete(squatter).expect(204);
    assertThat(admins.send(url).expect(200).json().required("code").asString())
        .isEqualTo(codeAt(1, url));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          url       | {}
          url       | {"url": 5}
          url       | {"url": "javascript:alert(1)"}
          url       | {"url": "data:text/html,x"}
          url       | {"url": "shop.example/tents"}
          alias     | {"url": "https://a.example", "alias": "a b"}
          alias     | {"url": "https://a.example", "alias": ""}
          alias     | {"url": "https://a.example", "alias": "é"}
          domain    | {"url": "https://a.example", "domain": "not-ours.example"}
          title     | {"url": "https://a.example", "title": "a\\u0000"}
          tags      | {"url": "https://a.example", "tags": "a"}
          tags[1]   | {"url": "https://a.example", "tags": ["a", null]}
          expiresAt | {"url": "https://a.example", "expiresAt": "2027-01-31"}
          expiresAt | {"url": "https://a.example", "expiresAt": "0000-01-01T00:00:00Z"}
          maxVisits | {"url": "https://a.example", "maxVisits": 0}
          reuse     | {"url": "https://a.example", "reuse": "no"}
          maxvisits | {"url": "https://a.example", "maxvisits": 1}
          body      | []
          """)
  void badInputNamesItsFieldAndMakesNothing(String field, String body) {
    Answer refusal = links.user().post(links.site().at("/url"), body);

    assertThat(refusal.problem(400)).startsWith(field + " ");
    assertThat(links.codes("")).isEmpty();
  }

  @Test
  void aDestinationHasUpTo8192Characters() {
    String longest = URL + "x".repeat(8192 - URL.length());

    assertThat(links.destination(links.make(longest))).isEqualTo(longest);
    assertThat(links.send(longest + "x").problem(400)).contains("8192");
    assertThat(links.send(URL + "é".repeat(2000)).problem(400)).contains("percent-encoded");
  }

  @Test
  void aDestinationOnThisShortenerIsRefused() {
    String domain = Shortener.newDomain();
    Shortener own = Shortener.withDomains(platform, domain);
    String code = own.make(URL);

    for (String url :
        List.of(
            platform.launched().url() + "/x/../url/" + code,
            "http://localhost:" + platform.launched().url().getPort() + "/%75rl/" + code,
            "https://" + domain.toUpperCase(Locale.ROOT) + "./" + code)) {
      assertThat(links.send(url).problem(400)).contains("this shortener");
      own.change(code, Map.of("url", url)).problem(400);
    }
    links.make("https://elsewhere.example/url/" + code);
  }

  @Test
  void theBodyMayNameTheSite() {
    String code =
        links
            .user()
            .post("/url", Map.of("url", URL, "site", links.site().name()))
            .expect(201)
            .json()
            .required("code")
            .asString();

    assertThat(links.codes("")).containsExactly(code);
  }

  /// For the first admin on the default site.
  private String codeAt(int step, String url) throws Exception {
    Mac mac = Mac.getInstance("HmacSHA256");
    mac.init(
        new SecretKeySpec(
            Files.readString(platform.launched().launcher().dataFolder().secret("hash-key"))
                .strip()
                .getBytes(UTF_8),
            "HmacSHA256"));
    var number =
        new BigInteger(
            1, mac.doFinal(("link " + step + " 1 0  " + url).getBytes(UTF_8)), 0, Long.BYTES);
    var code = new StringBuilder();
    for (BigInteger base = BigInteger.valueOf(62);
        code.length() < 8;
        number = number.divide(base)) {
      code.append(
          "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
              .charAt(number.mod(base).intValue()));
    }
    return code.toString();
  }
}
