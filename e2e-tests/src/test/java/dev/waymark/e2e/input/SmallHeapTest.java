package dev.waymark.e2e.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.importing.Dataset;
import dev.waymark.e2e.search.Reply;
import dev.waymark.e2e.search.SiteSearch;
import dev.waymark.e2e.search.WebServer;
import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.ParquetFiles;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// The same refusals, and floods of input that is within the limits, with each service in a process
/// that ends if its small heap runs out.
@Slow
@StartsPlatforms
class SmallHeapTest extends LimitsContract {
  private static Platform platform;
  private static List<Long> processes;

  SmallHeapTest() {
    super(platform.newSite());
  }

  @BeforeAll
  static void start() {
    platform =
        Platform.start(
            "small-heap",
            "--processes",
            "--set=waymark.crawler.timeout=30s",
            "--set=waymark.launcher.java-options=-Xmx256m -XX:+ExitOnOutOfMemoryError "
                + String.join(" ", Platform.QUICK_START));
    processes = processes();
  }

  @AfterAll
  static void stop() {
    platform.close();
  }

  @AfterEach
  void noProcessHasEnded() {
    assertThat(processes()).isEqualTo(processes);
  }

  static Stream<String> unfinishedRequests() {
    return Stream.of(
        "POST /mp/collect HTTP/1.1\r\nHost: a\r\nContent-Length: 130000\r\n\r\n"
            + "x".repeat(129_999),
        "GET /"
            + "x".repeat(16_000)
            + " HTTP/1.1\r\n"
            + ("a: " + "b".repeat(150) + "\r\n").repeat(99),
        "GET / HTTP/1.1\r\n" + "a:\r\n".repeat(4_000));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("unfinishedRequests")
  void thousandsOfUnfinishedRequestsKeepNobodyOut(String beginning) throws IOException {
    URI url = platform.launched().url();
    var sockets = new ArrayList<Socket>();
    try {
      while (sockets.size() < 6_000) {
        sockets.add(new Socket(url.getHost(), url.getPort()));
        sockets.getLast().getOutputStream().write(beginning.getBytes(UTF_8));
      }
      // The client's idle connection is the quietest, and may be closed just as it is used again.
      await()
          .ignoreExceptionsInstanceOf(UncheckedIOException.class)
          .untilAsserted(() -> site.importQueries("tent"));
      assertThat(site.suggest("te")).containsExactly("tent");
    } finally {
      for (Socket socket : sockets) {
        socket.close();
      }
    }
  }

  @Test
  void thousandsOfTheLargestRowsOfParquetAreRefused() {
    byte[] file = ParquetFiles.of("select repeat('x', 150000) as client_id from range(2048)");

    assertThat(Dataset.EVENTS.send(site, file).status()).isIn(413, 422);
  }

  /// Its characters take two bytes each on the heap, and three in the file.
  @Test
  void theLongestDocumentsAreImportedSideBySide() {
    String html = "<p>Samphire " + "ツ ".repeat(5_990_000);
    String lines = "{\"url\": \"https://shop.example/%s\", \"html\": \"%s\"}\n";
    String rows = "https://shop.example/%s,\"%s\"\n";
    List<CompletableFuture<Answer>> imports =
        Stream.of(
                lines.formatted("a", html) + lines.formatted("b", html),
                "url,html\n" + rows.formatted("c", html) + rows.formatted("d", html),
                lines.formatted("e", html))
            .map(file ->
                CompletableFuture.supplyAsync(
                    () -> Dataset.DOCUMENTS.send(site, file.getBytes(UTF_8)),
                    Thread::startVirtualThread))
            .toList();

    imports.forEach(answer -> answer.join().expect(200));
    assertThat(new SiteSearch(site).find("samphire")).isNotEmpty();
  }

  @Test
  void manyHostsOfHugePagesAndSitemapsAreCrawledAtOnce() {
    Reply sitemap =
        Reply.bytes(
            "application/gzip",
            repeated(
                "<?xml version=\"1.0\"?><urlset>",
                "<url><loc>https://shop.example/</loc></url>".repeat(25_000),
                100));
    Reply endless =
        Reply.bytes("text/html", repeated("", "x".repeat(1 << 20), 100))
            .with("Content-Encoding", "gzip");
    Reply markup = Reply.page("Rhubarb", "<p><b><i><u><s><tt><em>" + "<p>x".repeat(2_000_000));
    List<WebServer> hosts =
        Stream.generate(() ->
                new WebServer()
                    .on("/", Reply.home("/endless", "/markup"))
                    .on("/sitemap.xml", sitemap)
                    .on("/endless", endless)
                    .on("/markup", markup))
            .limit(8)
            .toList();
    try {
      var search = new SiteSearch(site);
      search
          .crawl(hosts.getFirst(), "seeds", hosts.stream().map(host -> host.url("/")).toList())
          .done();

      assertThat(search.find("rhubarb")).containsExactly("/markup");
    } finally {
      hosts.forEach(WebServer::close);
    }
  }

  private static List<Long> processes() {
    return platform.launched().parts().stream()
        .map(part -> platform.launched().process(part.name()).pid())
        .toList();
  }
}
