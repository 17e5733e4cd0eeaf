package dev.waymark.e2e.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
class QueryImportTest {
  private final Site site;

  QueryImportTest(Site site) {
    this.site = site;
  }

  private Answer send(String options, String file) {
    return site.editor().upload(site.at("/api/v1/queries/import" + options), file.getBytes(UTF_8));
  }

  @Test
  void spellingsOfOneQueryAddUpAndShowAtOnce() {
    site.importQueries("Impsum Shoes,1", "impsum  shoes,9", "impsum socks");

    assertThat(site.scores("impsum"))
        .containsExactly(Map.entry("impsum shoes", 10.0), Map.entry("impsum socks", 1.0));
  }

  @Test
  void everyInvalidRowIsListedAndNothingIsImportedUnlessTheyMayBeSkipped() {
    String file =
        """
        query,count,date
        impbad fine,3.7e-05,
        impbad zero,0,
        impbad negative,-1,
        impbad huge,1.1e15,
        impbad future,1,2999-01-01
        impbad ancient,1,1969-12-31
        ,5,
        """;

    Answer refusal = send("", file);
    assertThat(refusal.problem(422)).contains("6 rows are invalid");
    assertThat(refusal.json().required("errors").findValuesAsString("line"))
        .containsExactly("3", "4", "5", "6", "7", "8");
    assertThat(send("?skipInvalid&dryRun", file).expect(200).json().required("imported").asInt())
        .isEqualTo(1);
    assertThat(site.suggest("impbad")).isEmpty();

    assertThat(send("?skipInvalid", file).expect(200).json().required("skipped").asInt())
        .isEqualTo(6);
    assertThat(site.scores("impbad")).containsExactly(Map.entry("impbad fine", 3.7e-05));
  }

  @Test
  void aQueryOfMoreThanFiftyCodePointsIsSkippedWithAWarning() {
    String longest = "implong" + "😀".repeat(43);

    JsonNode outcome = send("", "query\n" + longest + "\n" + longest + "!").expect(200).json();

    assertThat(outcome.required("skipped").asInt()).isEqualTo(1);
    assertThat(outcome.at("/warnings/0").asString()).contains("Line 3", "longer than 50");
    assertThat(site.suggest("implong")).containsExactly(longest);
  }

  @Test
  void anOptionSettlesAnAmbiguousDate() {
    String file = "query,date\nimpdate a,01/02/2026\nimpdate b,02/01/2026";

    send("?dateOrder=mdy", file).expect(200);
    assertThat(site.suggest("impdate")).containsExactly("impdate b", "impdate a");
  }

  @Test
  void aFileCountsOnceWhetherItIsSentAtOnceAgainOrAsGzip() throws IOException {
    String file = "query\n" + "imponce\n".repeat(50_000);
    var compressed = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(compressed)) {
      gzip.write(file.getBytes(UTF_8));
    }

    List<Answer> answers =
        Stream.of(file, file, file)
            .gather(Gatherers.mapConcurrent(3, same -> send("", same).expect(200)))
            .toList();
    Answer later =
        site.editor()
            .with("Content-Encoding", "gzip")
            .upload(site.at("/api/v1/queries/import"), compressed.toByteArray());

    assertThat(answers)
        .filteredOn(answer -> !answer.body().contains("already imported"))
        .hasSize(1);
    assertThat(later.expect(200).body()).contains("already imported");
    assertThat(site.scores("imponce")).containsExactly(Map.entry("imponce", 50_000.0));
  }

  @Test
  void aJobIsPolledWithAKeyUntilItsRowsShow() {
    Answer accepted =
        site.editor()
            .with("Prefer", "respond-async")
            .upload(site.at("/api/v1/queries/import"), "query\nimpjob".getBytes(UTF_8));
    String job = accepted.expect(202).header("Location");

    site.visitor().get(job).problem(401);
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> site.editor().get(job).json().required("state").asString().equals("done"));
    assertThat(site.editor().get(job).json().required("result"))
        .hasToString("{\"imported\":1,\"skipped\":0,\"warnings\":[]}");
    assertThat(site.suggest("impjob")).containsExactly("impjob");
  }

  @Test
  void importAndExportNeedAKeyAndAKnownSite() {
    byte[] file = "query\nimpguard".getBytes(UTF_8);

    site.visitor().upload(site.at("/api/v1/queries/import"), file).problem(401);
    site.visitor().get(site.at("/api/v1/queries/export")).problem(401);
    site.editor().upload("/api/v1/queries/import?site=nowhere", file).problem(404);
    site.editor().get("/api/v1/queries/export?site=nowhere").problem(404);
    assertThat(site.suggest("impguard")).isEmpty();
  }

  @Test
  void anExportHasQualifiedQueriesOnlyAndNoFormulas() {
    site.search("impprivate name", "one client");
    site.importQueries("=impcell(),2,2026-03-01");

    Answer export = site.editor().get(site.at("/api/v1/queries/export")).expect(200);

    assertThat(export.header("Content-Type")).startsWith("text/csv");
    assertThat(export.body())
        .startsWith("query,count,date\n")
        .contains("\n'=impcell(),2,2026-03-01\n")
        .doesNotContain("impprivate");
  }
}
