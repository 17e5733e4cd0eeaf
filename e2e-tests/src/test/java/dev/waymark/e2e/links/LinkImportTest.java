package dev.waymark.e2e.links;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.net.URI;
import java.net.URL;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
class LinkImportTest {
  private static final String URL = "https://shop.example/";

  private final String domain = Shortener.newDomain();
  private final String code = Shortener.unique("Code");
  private final Platform platform;
  private final Shortener links;

  LinkImportTest(Platform platform) {
    this.platform = platform;
    links = Shortener.withDomains(platform, domain);
  }

  /// Fills in `CODE`, `HOST` and `URL/`.
  private Answer upload(String options, String file) {
    return links.upload(
        options, file.replace("CODE", code).replace("HOST", domain).replace("URL/", URL));
  }

  private List<String> rows() {
    return links
        .export()
        .replace(code, "CODE")
        .replace(domain, "HOST")
        .replace(URL, "URL/")
        .lines()
        .skip(1)
        .toList();
  }

  @Test
  void shlinksExportKeepsItsCodesDomainsTagsAndCounts() {
    Answer answer =
        upload(
            "",
            """
            createdAt,domain,shortCode,shortUrl,longUrl,title,tags,visits
            2024-03-01T10:00:00+01:00,,CODE,https://s.example/CODE,URL/a,"Tents, large",print|sale,12
            2024-03-02T10:00:00+00:00,HOST,CODE,https://HOST/CODE,URL/b,,,0
            2024-03-03T10:00:00+00:00,DEFAULT,CODE/more,https://s.example/CODE/more,URL/c,,one,3
            """);

    assertThat(answer.expect(200).body())
        .isEqualTo("{\"imported\":3,\"skipped\":0,\"warnings\":[]}");
    assertThat(rows())
        .containsExactly(
            "CODE,,URL/a,\"Tents, large\",print|sale,12,2024-03-01T09:00:00Z,,",
            "CODE,HOST,URL/b,,,0,2024-03-02T10:00:00Z,,",
            "CODE/more,,URL/c,,one,3,2024-03-03T10:00:00Z,,");
    assertThat(links.destination(code)).isEqualTo(URL + "a");
    assertThat(links.followAt(domain, "/" + code).header("Location")).isEqualTo(URL + "b");
    assertThat(links.followAt(domain, "/" + code + "/more").header("Location"))
        .isEqualTo(URL + "c");
    links.awaitVisits(code, 13);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Short link,Destination URL,Clicks,Created at         | https://HOST/CODE,URL/a,1234,2024-03-01T10:00:00.000Z  | HOST |
          keyword,url,title,timestamp,ip,clicks                | CODE,URL/a,Tents,2024-03-01 10:00:00,192.0.2.1,1234    | ''   | Tents
          Link,Destination URL,Title,Date created,Engagements  | HOST/CODE,URL/a,Tents,2024-03-01 10:00:00 +0000 UTC,1234 | HOST | Tents
          Bitlink,Long URL,Title,Date created,Clicks           | HOST/CODE,URL/a,Tents,"Mar 1, 2024 10:00 AM","1,234"   | HOST | Tents
          source,target,hits,timestamp                         | /CODE/,URL/a,1234,2024-03-01 10:00                     | ''   |
          """)
  void soDoThoseOfDubYourlsAndBitly(String header, String row, String host, String title) {
    assertThat(upload("", header + "\n" + row).expect(200).json().required("warnings")).isEmpty();

    assertThat(rows())
        .containsExactly(
            "CODE,"
                + host
                + ",URL/a,"
                + Objects.toString(title, "")
                + ",,1234,2024-03-01T10:00:00Z,,");
  }

  @Test
  void bitlysCustomLinksComeTooAndAFrontPageOrATotalIsSkipped() {
    Answer answer =
        upload(
            "",
            """
            Link,Custom Link,Destination URL,Engagements
            bit.ly/CODE,"HOST/spring, HOST/summer",URL/a,7
            https://HOST,,URL/,1
            Total,,,8
            """);

    assertThat(answer.expect(200).body())
        .startsWith("{\"imported\":1,\"skipped\":2,")
        .contains("front page");
    assertThat(links.codes("")).containsExactly("summer", "spring", code);
    assertThat(links.followAt(domain, "/spring").header("Location")).isEqualTo(URL + "a");
    assertThat(links.visits(code)).isEqualTo(7);
  }

  @Test
  void codesThatAreNotUtf8OrBeginLikeWaymarksOwnPathsStillAnswer() {
    Answer answer =
        upload("", "code,domain,url\ncaf%E9,HOST,URL/a\ncaf%E8,HOST,URL/b\napi/v1/x,HOST,URL/c")
            .expect(200);

    assertThat(links.followAt(domain, "/caf%E8").header("Location")).isEqualTo(URL + "b");
    assertThat(answer.body()).contains("Line 4", "only after /url/");
    assertThat(links.get("?limit=1").json().findValuesAsString("shortUrl"))
        .containsExactly("https://" + domain + "/url/api/v1/x");
    assertThat(links.followAt(domain, "/url/api/v1/x").header("Location")).isEqualTo(URL + "c");
  }

  @Test
  void anImportedLinkCanBeSentBackAsItWasRead() {
    upload("", "code,url,title,tags\nCODE,URL/a,\"two\nlines\",\"a\tb\"").expect(200);

    links.change(code, links.get("/" + code).body()).expect(200);
  }

  @Test
  void aLinkOnTheOtherShortenersOwnHostKeepsItsCodeAndTheSenderIsTold() {
    Answer answer =
        upload("", "Bitlink,Long URL\nbit.ly/CODE,URL/a\nbit.ly/CODE2,URL/b").expect(200);

    assertThat(answer.json().required("warnings"))
        .singleElement()
        .asString()
        .contains("bit.ly", "without a domain");
    assertThat(links.destination(code)).isEqualTo(URL + "a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.b",
        "a/b",
        "a+b",
        "a;b=c",
        "@a:b",
        "caf%C3%A9",
        "a%20b",
        "100%25",
        "a%3Fb",
        "(a).",
        "%F0%9F%8F%95"
      })
  void aCodeMayHoldWhateverAPathMay(String ending) {
    upload("", "code,url\nCODE" + ending + ",URL/a\nCODE,URL/other").expect(200);

    assertThat(links.destination(code + ending)).isEqualTo(URL + "a");
    String text = code + URI.create("/" + ending).getPath().substring(1);
    JsonNode link = links.get("/" + Client.encode(text).replace("+", "%20")).expect(200).json();
    assertThat(link.required("code").asString()).isEqualTo(text);
    assertThat(
            links
                .site()
                .visitor()
                .get(URI.create(link.required("shortUrl").asString()).getRawPath())
                .header("Location"))
        .isEqualTo(URL + "a");
  }

  @Test
  void linksNamedLikeTheApisOwnPathsCanBeManaged() {
    upload("", "code,domain,url\nimport,HOST,URL/a\nexport,HOST,URL/b").expect(200);

    assertThat(links.get("/import?domain=" + domain).expect(200).json().required("url").asString())
        .isEqualTo(URL + "a");
    links.get("/export/stats?domain=" + domain).expect(200);
    links.delete("import?domain=" + domain).expect(204);
  }

  @Test
  void everyInvalidRowIsNamedAndNothingIsImportedUnlessTheyAreToBeSkipped(Site other) {
    links.make(URL + "mine", "alias", code + "1");
    new Shortener(other).make(URL + "a", "alias", code + "2");
    links.delete(links.make(URL + "a", "alias", code + "3")).expect(204);
    String file =
        """
        code,url,domain,visits,maxVisits
        CODE1,URL/a
        CODE2,URL/a
        CODE3,URL/a
        CODE4,URL/a
        CODE4,URL/b
        CODE5,javascript:alert(1)
        CODE6,URL/a,not-ours.example
        CODE7,URL/a,,-1
        CODE8/../x,URL/a
        ,URL/a,,,5
        CODE4,URL/a
        """;

    Answer refusal = upload("", file);

    refusal.problem(422);
    assertThat(refusal.json().findValuesAsString("line"))
        .containsExactly("2", "3", "4", "6", "7", "8", "9", "10", "11");
    assertThat(refusal.body())
        .contains(
            "already leads elsewhere",
            "another site",
            "deleted",
            "elsewhere on line 5",
            "shortDomains");
    assertThat(links.codes("")).containsExactly(code + "1");
    assertThat(upload("skipInvalid=true", file).expect(200).body())
        .startsWith("{\"imported\":2,\"skipped\":9,");
    assertThat(links.destination(code + "1")).isEqualTo(URL + "mine");
    assertThat(links.destination(code + "4")).isEqualTo(URL + "a");
  }

  @Test
  void aFileSentAgainUpdatesWhatItMatchesAndNeitherDoublesNorLowersVisits() {
    upload("", "code,url,title,visits\nCODE,URL/a,Old,10\n,URL/b,,4").expect(200);
    links.follow(code).expect(302);
    links.awaitVisits(code, 11);
    String before = links.export();

    links.upload("", before).expect(200);
    upload("", "code,url,visits\nCODE,URL/a,10\n,URL/b,4").expect(200);
    assertThat(links.export()).isEqualTo(before);

    upload("", "code,url,title,visits,maxVisits\nCODE,URL/a,New,20,20").expect(200);
    assertThat(links.get("/" + code).body()).contains("\"title\":\"New\"", "\"visits\":20");
    await().until(() -> links.follow(code).status() == 410);
    links.send(URL + "b").expect(200);
  }

  @Test
  void anExportLosesNothingAndOnlyAnAdminCanBringADeletedSitesCodesBack() {
    links.make(
        URL + "a?b=1,2#c",
        "alias",
        "-" + code,
        "title",
        "=1+1",
        "tags",
        List.of("one, with a comma"),
        "maxVisits",
        2,
        "expiresAt",
        "2999-01-01T00:00:00.123Z");
    links.make(
        URL + "é",
        "domain",
        domain,
        "title",
        "\"Quoted\"; 'and' more",
        "tags",
        List.of("@a", "b,c"));
    upload("", "code,url,title,visits\nCODE 100%,URL/c,\"two\nlines\",26548583149").expect(200);
    links.follow("-" + code).expect(302);
    String export = links.export();
    List<JsonNode> tags = links.get("").json().findValues("tags");
    assertThat(export).contains(",'=1+1,");

    platform.admin().delete("/api/v1/sites/" + links.site().name()).expect(204);
    await()
        .until(() ->
            links.site().visitor().with("User-Agent", "Twitterbot").get("/url/-" + code).status()
                == 410);
    Shortener successor = Shortener.withDomains(platform, domain);
    await()
        .untilAsserted(
            () -> assertThat(successor.upload("", export).body()).contains("only an admin"));
    successor.send(URL, "alias", "-" + code).problem(409);
    successor.as(platform.admin()).upload("", export).expect(200);

    assertThat(successor.export()).isEqualTo(export);
    assertThat(successor.get("").json().findValues("tags")).isEqualTo(tags);
    await().until(() -> successor.follow("-" + code).status() == 302);
    successor.follow("-" + code).problem(410);
  }

  @Test
  void aLargeFileIsAJobAndItsClashesAreFoundAcrossBatches() {
    String file =
        "code,domain,url\n"
            + IntStream.range(0, 5_000)
                .mapToObj(i -> "c" + i + ",HOST,URL/" + i + "\n")
                .collect(joining());
    assertThat(upload("", file + "c0,HOST,URL/other").json().findValuesAsString("line"))
        .containsExactly("5002");

    String job =
        links
            .as(links.user().with("Prefer", "respond-async"))
            .upload("", file.replace("HOST", domain).replace("URL/", URL))
            .expect(202)
            .header("Location");

    await()
        .atMost(Duration.ofSeconds(60))
        .until(() ->
            links.user().get(job).expect(200).json().required("state").asString().equals("done"));
    assertThat(rows()).hasSize(5_000).last().asString().startsWith("c4999,HOST,URL/4999,");
  }
}
