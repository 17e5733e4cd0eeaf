package dev.waymark.benchmarks.survey;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandlers;
import com.sun.net.httpserver.HttpServer;
import dev.waymark.benchmarks.data.Vocabulary;
import dev.waymark.benchmarks.servers.WaymarkCommand;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.process.Checkout;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.regex.Pattern;
import org.apache.lucene.util.IOUtils;
import picocli.CommandLine;

/// Times every import, export, operation, command and console page on two sites of one platform, to
/// find what is slow or grows faster than its job.
@CommandLine.Command(
    name = "survey",
    description = "Everything, on a site of a usual size and on one ten times as large.")
public final class Survey implements Callable<Integer> {
  static final int TIMES = 10;

  @CommandLine.Mixin private final WaymarkOptions waymark = new WaymarkOptions();

  @CommandLine.Option(
      names = "--size",
      description = "The usual site's queries, from 1,000. All else is in proportion.")
  private int size = 100_000;

  @CommandLine.Option(
      names = "--only",
      description = "A pattern to find in the names of what to time.")
  private Pattern only = Pattern.compile(".*");

  @CommandLine.Option(names = "--rounds", description = "The most times that anything is repeated.")
  private int rounds = 30;

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    Optional<Vocabulary> words = Vocabulary.englishProse();
    if (words.isEmpty()) {
      return 0;
    }
    Path folder = Checkout.root().resolve("benchmarks/target/survey");
    IOUtils.rm(folder);
    Launcher launcher = WaymarkCommand.throughScript(folder);
    var commands = new ClientCommands(launcher);
    HttpServer crawlable = serveOnePage();
    String seed = "http://127.0.0.1:%d/".formatted(crawlable.getAddress().getPort());
    try (var platform = waymark.start(folder, "waymark.crawler.allowed-private-hosts=127.0.0.1")) {
      var operations = new Operations(platform);
      var timings =
          new Timings(
              new Site(platform, "usual", size, words.get(), seed),
              new Site(platform, "large", TIMES * size, words.get(), seed),
              only,
              rounds);
      try {
        new Transfers(launcher, platform.process("gateway"))
            .time(timings, new Site(platform, "warm-up", size, words.get(), seed));
        operations.time(timings);
        commands.time(timings);
        ConsolePages.time(platform, timings);
      } finally {
        timings.print();
      }
      return timings.hasFailures() ? 1 : 0;
    } finally {
      crawlable.stop(0);
    }
  }

  private static HttpServer serveOnePage() throws IOException {
    HttpServer server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
            0,
            "/",
            HttpHandlers.of(
                HttpURLConnection.HTTP_OK,
                Headers.of("Content-Type", "text/html"),
                "<title>Tents</title><p>For two or four."));
    server.start();
    return server;
  }
}
