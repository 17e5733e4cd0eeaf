package dev.waymark.e2e.links;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.waymark.common.testing.Datasets;
import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.process.Commands;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/// Node.js reads URLs with Ada, a parser of the URL Standard that shares nothing with ours.
@ExtendWith(SharedPlatform.class)
class RealUrlsTest {
  private static final String ORACLE =
      "for (const url of require('fs').readFileSync(process.argv[1], 'utf8').split('\\n')) console.log(URL.parse(url)?.href ?? 'refused')";

  private static final int VISITORS = 16;

  @Test
  void realUrlsComeBackInLocationAsABrowserReadsThem(Site site, @TempDir Path folder)
      throws Exception {
    List<String> urls = Datasets.lines("urls-books/urls.txt.gz");
    assumeTrue(
        Commands.find("node", Commands.searchPath()).findAny().isPresent(),
        "Node.js is not installed");
    Path file = Files.writeString(folder.resolve("urls.txt"), String.join("\n", urls));
    List<String> expected =
        new ProcessBuilder("node", "-e", ORACLE, file.toString())
            .start()
            .inputReader(UTF_8)
            .readAllLines();
    var links = new Shortener(site);
    var locations = new String[urls.size()];

    Concurrently.run(
        VISITORS,
        visitor -> {
          for (int i = visitor; i < urls.size(); i += VISITORS) {
            Answer made = links.send(urls.get(i));
            locations[i] =
                made.status() == 400
                    ? "refused"
                    : preview(site, made.json().required("code").asString());
          }
          return visitor;
        });

    assertThat(expected).hasSameSizeAs(urls).hasSizeGreaterThan(10_000);
    assertThat(
            IntStream.range(0, urls.size())
                .filter(i -> !locations[i].equals(expected.get(i)))
                .mapToObj(i -> locations[i] + " for " + expected.get(i)))
        .isEmpty();
  }

  /// Ten thousand counted visits would make other tests wait for theirs.
  private static String preview(Site site, String code) {
    return site.visitor()
        .send("HEAD", "/url/" + code, HttpRequest.BodyPublishers.noBody())
        .expect(302)
        .header("Location");
  }
}
