package dev.waymark.launcher.client;

import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// Prints the short URL alone, so that a script can take it as it is.
@Command(
    name = "shorten",
    description = "Makes a short link, or finds the one that you made before.")
public final class ShortenCommand implements Callable<Integer> {
  @Parameters(paramLabel = "URL", description = "Where it leads.")
  String destination = "";

  @Option(names = "--alias", paramLabel = "CODE", description = "A code of your own.")
  @Nullable String alias;

  @Option(names = "--domain", paramLabel = "HOST", description = "One of the site's short domains.")
  @Nullable String domain;

  @Option(names = "--title", paramLabel = "TEXT", description = "A title to find it by.")
  @Nullable String title;

  @Option(names = "--tags", split = ",", paramLabel = "TAG", description = "Tags to find it by.")
  List<String> tags = new ArrayList<>();

  @Option(
      names = "--expires-at",
      paramLabel = "TIME",
      description = "When it stops working, like 2027-01-31T18:00:00Z.")
  @Nullable String expiresAt;

  @Option(names = "--max-visits", paramLabel = "N", description = "How many visits it allows.")
  @Nullable Integer maxVisits;

  @Option(names = "--no-reuse", description = "Makes a new link even if you have one to this URL.")
  boolean separate;

  @Option(names = "--json", description = "Prints the link as JSON.")
  boolean json;

  @Mixin ConnectionOptions connection = new ConnectionOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    ObjectNode body =
        JsonMapper.shared()
            .createObjectNode()
            .put("url", destination)
            .put("alias", alias)
            .put("domain", domain)
            .put("title", title)
            .put("expiresAt", expiresAt)
            .put("maxVisits", maxVisits)
            .put("reuse", !separate);
    tags.forEach(body.putArray("tags")::add);
    JsonNode link = connection.connect().write("POST", "/url", body);
    if (json) {
      Terminal.print(link);
    } else {
      Terminal.print(link.path("shortUrl").asString());
    }
    return 0;
  }
}
