package dev.waymark.common.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.waymark.common.database.Pool;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.importing.WordService.Written;
import dev.waymark.common.site.SiteId;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Imports over HTTP into a real service and a real PostgreSQL. Each test has a site of its own.
@Timeout(60)
class ImportsTest {
  private static final String FIVE_WORDS = "word\na\nb\nc\nd\ne\n";
  private static final String[] ASYNC = {"Prefer", "wait=0, respond-async"};
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final AtomicInteger SITES = new AtomicInteger();

  @TempDir private static Path folder;
  private static TestServers servers;
  private static ConfigurableApplicationContext context;
  private static WordService service;

  private final int site = SITES.incrementAndGet();
  private final Semaphore gate = new Semaphore(0);

  private record Answer(int status, JsonNode body, String location) {
    String warnings() {
      return body.get("warnings").toString();
    }
  }

  @BeforeAll
  static void start() {
    servers = TestServers.start(folder, ServerKind.POSTGRES);
    context = startInstance();
    service = context.getBean(WordService.class);
  }

  @AfterAll
  static void stop() {
    context.close();
    servers.close();
  }

  @AfterEach
  void reset() {
    gate.release(100);
    service.beforeBatchAtLine = _ -> {};
    service.written.clear();
  }

  @Test
  void rowsArriveInOrderWhateverTheContentTypeSays() {
    Answer answer = post("", FIVE_WORDS, "Content-Type", "application/x-www-form-urlencoded");
    assertThat(answer.body()).hasToString("{\"imported\":5,\"skipped\":0,\"warnings\":[]}");
    assertThat(service.written).extracting(Written::line).containsExactly(2L, 3L, 4L, 5L, 6L);
  }

  @Test
  void oneInvalidRowImportsNothingUnlessItMayBeSkipped() {
    String file = "word,date\na,\nb,\nc,never\n";
    Answer refused = post("", file);
    assertThat(refused.status()).isEqualTo(422);
    assertThat(refused.body().at("/errors/0/line").asInt()).isEqualTo(4);
    assertThat(post("&skipInvalid&dryRun=true", file).body().get("imported").asInt()).isEqualTo(2);
    assertThat(service.written).isEmpty();

    Answer skipping = post("&skipInvalid=true", file);
    assertThat(skipping.body().get("skipped").asInt()).isEqualTo(1);
    assertThat(skipping.warnings()).contains("Line 4 was skipped");
    assertThat(post("", file).warnings()).contains("already imported");
    assertThat(service.written).hasSize(2);
  }

  @Test
  void aFileCountsOnceWhateverIdleOptionsComeWithIt() {
    post("", FIVE_WORDS);
    Answer repeat =
        post("&skipInvalid&dateOrder=mdy&decimalMark=comma&encoding=latin1", FIVE_WORDS);
    assertThat(repeat.body().get("imported").asInt()).isEqualTo(5);
    assertThat(repeat.warnings()).contains("already imported");
    assertThat(service.written).hasSize(5);
  }

  @Test
  void anotherSiteOrAnotherReadingIsAnotherImport() {
    String file = "word,date\na,01/02/2027\n";
    post("&dateOrder=dmy", file);
    post("&dateOrder=mdy", file);
    send(upload("/ADD_UP/import?dateOrder=mdy&site=" + SITES.incrementAndGet(), file));
    assertThat(service.written)
        .extracting(Written::value)
        .containsExactly("a 2027-02-01", "a 2027-01-02", "a 2027-01-02");
    assertThat(service.written).extracting(Written::importId).doesNotHaveDuplicates();
  }

  @Test
  void rowsThatReplaceAreWrittenEachTime() {
    send(upload("/REPLACE/import?site=" + site, FIVE_WORDS));
    send(upload("/REPLACE/import?site=" + site, FIVE_WORDS));
    assertThat(service.written).hasSize(10);
  }

  @Test
  void aFileSentTwiceAtOnceIsOneImport() {
    holdBatchAt(4);
    List<String> jobs =
        List.of(post("", FIVE_WORDS, ASYNC).location(), post("", FIVE_WORDS, ASYNC).location());
    awaitRowsWritten(4);
    gate.release(2);

    assertThat(jobs)
        .map(job -> awaitState(job, "done").at("/result/warnings").toString())
        .satisfiesExactlyInAnyOrder(
            warnings -> assertThat(warnings).isEqualTo("[]"),
            warnings -> assertThat(warnings).contains("already imported"));
    assertThat(Set.copyOf(service.written)).hasSize(5);
  }

  @Test
  void anInterruptedFileResumesAsTheSameImportOnTheSameDay() {
    service.beforeBatchAtLine =
        line -> {
          if (line == 4) {
            throw new UnavailableException("The store is down");
          }
        };
    assertThat(post("", FIVE_WORDS).status()).isEqualTo(503);
    service.beforeBatchAtLine = _ -> {};
    service.now = service.now.plus(Duration.ofDays(1));

    assertThat(post("", FIVE_WORDS).body().get("imported").asInt()).isEqualTo(5);
    assertThat(service.written).hasSize(7);
    assertThat(service.written.subList(2, 4)).isEqualTo(service.written.subList(0, 2));
  }

  @Test
  void aJobShowsItsProgressOnlyToItsOwnSite() {
    holdBatchAt(4);
    Answer accepted = post("", FIVE_WORDS, ASYNC);
    String path = "/ADD_UP/import/" + accepted.body().get("id").asString();
    assertThat(accepted.status()).isEqualTo(202);
    assertThat(accepted.location()).isEqualTo(path + "?site=" + site);
    await()
        .untilAsserted(() ->
            assertThat(get(accepted.location()).body().toString())
                .endsWith("\"writing\",\"rowsDone\":2,\"rowsTotal\":5}"));
    assertThat(get(path + "?site=" + SITES.incrementAndGet()).status()).isEqualTo(404);
    assertThat(get("/ADD_UP/import/nonsense?site=" + site).status()).isEqualTo(404);

    gate.release();
    assertThat(awaitState(accepted.location(), "done").at("/result/imported").asInt()).isEqualTo(5);
    service.now = service.now.plus(Duration.ofDays(8));
    assertThat(get(accepted.location()).status()).isEqualTo(404);
  }

  @Test
  void aFailedJobCarriesTheProblemThatARequestWouldGet() {
    JsonNode job = awaitState(post("", "word,date\na,never\n", ASYNC).location(), "failed");
    assertThat(job.at("/problem/status").asInt()).isEqualTo(422);
    assertThat(job.at("/problem/errors/0/line").asInt()).isEqualTo(2);
  }

  @Test
  void aJobThatNobodyRunsAnyMoreIsReportedFailed() {
    var jobs = new Jobs(new Database(context.getBean(Pool.class)), context.getBean(Clock.class));
    String location =
        "/ADD_UP/import/" + jobs.create(new SiteId(site), "ADD_UP").id() + "?site=" + site;
    assertThat(get(location).body().get("state").asString()).isEqualTo("validating");
    service.now = service.now.plusSeconds(31);
    assertThat(awaitState(location, "failed").at("/problem/detail").asString())
        .contains("send the same file again");
  }

  @Test
  void anotherInstanceReportsAndResumesTheJobOfOneThatStopped() {
    String location;
    List<Written> begun;
    try (var other = startInstance()) {
      WordService words = other.getBean(WordService.class);
      words.now = service.now;
      words.beforeBatchAtLine = ImportsTest::hangAtLineFour;
      URI uri = uri(other, "/ADD_UP/import?site=" + site);
      location =
          send(HttpRequest.newBuilder(uri).headers(ASYNC).POST(BodyPublishers.ofString(FIVE_WORDS)))
              .location();
      await().until(() -> get(location).body().get("rowsDone").asInt() == 2);
      begun = words.written;
    }
    assertThat(get(location).body().at("/problem/status").asInt()).isEqualTo(503);
    assertThat(post("", FIVE_WORDS).body().get("imported").asInt()).isEqualTo(5);
    assertThat(begun).hasSize(2);
    assertThat(service.written).hasSize(5).containsAll(begun);
  }

  @Test
  void aPurgeForgetsTheSitesFilesAndJobs() {
    String location = post("", FIVE_WORDS, ASYNC).location();
    awaitState(location, "done");
    context.getBean(Imports.class).purge(new SiteId(site));
    assertThat(get(location).status()).isEqualTo(404);
    assertThat(post("", FIVE_WORDS).warnings()).isEqualTo("[]");
  }

  @ParameterizedTest
  @CsvSource({"4, 4", "6, 5"})
  void aSiteThatIsDeletedMidwayEndsItsImportAndIsPurgedAgain(long deletedAtLine, int rowsWritten) {
    var id = new SiteId(site);
    post("", "word\nearlier");
    assertThat(service.purgedAgain).doesNotContain(id);
    service.written.clear();
    service.beforeBatchAtLine =
        line -> {
          if (line == deletedAtLine) {
            service.deleted.add(id);
          }
        };

    Answer answer = post("", FIVE_WORDS);

    assertThat(answer.status()).isEqualTo(404);
    assertThat(answer.body().get("detail").asString()).contains("deleted during the import");
    assertThat(service.written).hasSize(rowsWritten);
    assertThat(service.purgedAgain).containsOnlyOnce(id);
  }

  @Test
  void importsBeyondTheLimitAreRefusedUntilOneEnds() {
    holdBatchAt(2);
    List<String> running =
        Stream.of("a", "b").map(word -> post("", "word\n" + word, ASYNC).location()).toList();
    assertThat(post("", FIVE_WORDS).body().get("detail").asString()).contains("Too many imports");
    gate.release(3);
    running.forEach(location -> awaitState(location, "done"));
    assertThat(post("", FIVE_WORDS).status()).isEqualTo(200);
  }

  @Test
  void badRequestsNameTheirFault() {
    assertThat(post("&dryrun", FIVE_WORDS).body().get("detail").asString())
        .startsWith("dryrun is not an option");
    assertThat(post("&dateOrder=ymd", FIVE_WORDS).body().get("detail").asString())
        .isEqualTo("dateOrder must be dmy or mdy");
    assertThat(post("&skipInvalid=perhaps", FIVE_WORDS).status()).isEqualTo(400);
    assertThat(post("&encoding=runes", FIVE_WORDS).status()).isEqualTo(400);
    assertThat(post("", FIVE_WORDS, "Content-Type", "multipart/form-data; boundary=x").status())
        .isEqualTo(415);
    assertThat(post("", "").status()).isEqualTo(422);
    assertThat(service.written).isEmpty();
  }

  @Test
  void anUploadPastTheLimitIsRefusedWhetherOrNotItDeclaresItsLength() {
    String large = "word\n" + "a\n".repeat(600);
    assertThat(post("", large).status()).isEqualTo(413);
    var undeclared = BodyPublishers.fromPublisher(BodyPublishers.ofString(large));
    assertThat(send(upload("/ADD_UP/import?site=" + site, "").POST(undeclared)).status())
        .isEqualTo(413);
  }

  @Test
  void anUploadThatBreaksOffImportsNothing() throws IOException {
    var running = context.getBean(MeterRegistry.class).get("waymark.import.running").gauge();
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), uri(context, "/").getPort())) {
      String head =
          "POST /ADD_UP/import?site=%d HTTP/1.1\r\nHost: localhost\r\nContent-Length: 500\r\n\r\n"
              .formatted(site);
      socket.getOutputStream().write((head + FIVE_WORDS).getBytes(UTF_8));
      await().until(() -> running.value() == 1);
    }
    await().until(() -> running.value() == 0);
    assertThat(service.written).isEmpty();
  }

  @Test
  void aDiskThatCannotBeWrittenIsAnOutage() throws IOException {
    Path spool = folder.resolve("imports");
    Files.deleteIfExists(spool);
    Files.createFile(spool);
    Answer answer = post("", FIVE_WORDS);
    Files.delete(spool);
    assertThat(answer.status()).isEqualTo(503);
  }

  @Test
  void whilePostgresIsDownAServiceStartsAndImportsAreUnavailable() {
    post("", "word\nfirst");
    servers.get(ServerKind.POSTGRES).suspend();
    try (var other = startInstance()) {
      assertThat(post("", FIVE_WORDS).status()).isEqualTo(503);
      var request = HttpRequest.newBuilder(uri(other, "/ADD_UP/import?site=" + site));
      assertThat(send(request.POST(BodyPublishers.ofString(FIVE_WORDS))).status()).isEqualTo(503);
    } finally {
      servers.get(ServerKind.POSTGRES).start();
    }
    await().atMost(Duration.ofSeconds(30)).until(() -> post("", FIVE_WORDS).status() == 200);
  }

  @Test
  void theTablesLieInTheServicesOwnSchema() {
    post("", FIVE_WORDS);
    var count =
        context
            .getBean(JdbcClient.class)
            .sql("select count(*) from words.import_ledger where site_id = ?");
    assertThat(count.param(site).query(Long.class).single()).isEqualTo(1);
  }

  @Test
  void anExportThatFailsNeverLooksComplete() throws Exception {
    assertThat(download("/export?rows=50000&failAt=-1").body()).hasLineCount(50_001);
    assertThat(download("/export?rows=50000&failAt=0").statusCode()).isEqualTo(503);
    assertThatThrownBy(() -> download("/export?rows=50000&failAt=40000"))
        .isInstanceOf(IOException.class);
  }

  @Test
  void aSiteHasOnlySoManyExportsThatNobodyReads() throws Exception {
    var endless =
        HttpRequest.newBuilder(uri(context, "/export?rows=2000000000&failAt=-1&site=" + site))
            .build();
    var unread = new ArrayList<InputStream>();
    while (unread.size() < 8) {
      unread.add(HTTP.send(endless, BodyHandlers.ofInputStream()).body());
    }

    assertThat(download("/export?rows=1&failAt=-1").statusCode()).isEqualTo(429);
    var others =
        HttpRequest.newBuilder(
                uri(context, "/export?rows=1&failAt=-1&site=" + SITES.incrementAndGet()))
            .build();
    assertThat(HTTP.send(others, BodyHandlers.discarding()).statusCode()).isEqualTo(200);

    for (InputStream export : unread) {
      export.close();
    }
    await().until(() -> download("/export?rows=1&failAt=-1").statusCode() == 200);
  }

  private static ConfigurableApplicationContext startInstance() {
    return new SpringApplicationBuilder(WordService.class)
        .properties(new HashMap<String, Object>(servers.settings()))
        .run("--waymark.data-dir=" + folder);
  }

  private void holdBatchAt(long held) {
    service.beforeBatchAtLine =
        line -> {
          if (line == held) {
            gate.acquireUninterruptibly();
          }
        };
  }

  /// Until it is interrupted, as a store's client would.
  private static void hangAtLineFour(long line) {
    try {
      if (line == 4) {
        new CountDownLatch(1).await();
      }
    } catch (InterruptedException e) {
      throw Failures.translate(e);
    }
  }

  private static void awaitRowsWritten(int rows) {
    await().until(() -> service.written.size() == rows);
  }

  private static JsonNode awaitState(String location, String state) {
    return await()
        .until(() -> get(location).body(), job -> job.get("state").asString().equals(state));
  }

  private Answer post(String options, String file, String... headers) {
    var request = upload("/ADD_UP/import?site=" + site + options, file);
    return send(headers.length == 0 ? request : request.headers(headers));
  }

  private static HttpRequest.Builder upload(String path, String file) {
    return HttpRequest.newBuilder(uri(context, path)).POST(BodyPublishers.ofString(file));
  }

  private static Answer get(String path) {
    return send(HttpRequest.newBuilder(uri(context, path)));
  }

  private HttpResponse<String> download(String path) throws IOException, InterruptedException {
    return HTTP.send(
        HttpRequest.newBuilder(uri(context, path + "&site=" + site)).build(),
        BodyHandlers.ofString());
  }

  private static Answer send(HttpRequest.Builder request) {
    var response = HTTP.sendAsync(request.build(), BodyHandlers.ofString()).join();
    return new Answer(
        response.statusCode(),
        JsonMapper.shared().readTree(response.body()),
        response.headers().firstValue("Location").orElse(""));
  }

  private static URI uri(ConfigurableApplicationContext instance, String path) {
    return URI.create(
        "http://127.0.0.1:" + instance.getEnvironment().getProperty("local.server.port") + path);
  }
}
