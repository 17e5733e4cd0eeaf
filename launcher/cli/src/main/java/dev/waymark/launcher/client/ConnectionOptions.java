package dev.waymark.launcher.client;

import dev.waymark.launcher.local.LocalPlatforms;
import dev.waymark.launcher.local.RunningPlatform;
import dev.waymark.launcher.terminal.CommandException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// The options that say which platform a client command talks to.
public final class ConnectionOptions {
  @Option(
      names = "--url",
      paramLabel = "URL",
      description =
          "The gateway's address. Default: the platform running here. The key is read from WAYMARK_KEY.")
  @Nullable String url;

  @Option(names = "--site", paramLabel = "NAME", description = "The site. Default: default.")
  @Nullable String site;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The data folder of a platform running here.")
  @Nullable Path data;

  /// The site that was named, or else the default one.
  public String site() {
    return Objects.requireNonNullElse(site, "default");
  }

  /// A local platform's admin key is used only on that platform's own address.
  public Gateway connect() throws IOException {
    Optional<String> key = givenKey();
    if (url == null) {
      return connect(LocalPlatforms.choose(data), key);
    }
    URI given = parse(url);
    return LocalPlatforms.at(given, data)
        .map(local -> connect(local, key))
        .orElseGet(() -> new Gateway(given, key.orElse(null), site));
  }

  private Gateway connect(RunningPlatform local, Optional<String> key) {
    return new Gateway(local.url(), key.orElse(local.adminKey()), site);
  }

  private static Optional<String> givenKey() {
    Optional<String> key =
        Optional.ofNullable(System.getenv("WAYMARK_KEY"))
            .map(String::strip)
            .filter(text -> !text.isEmpty());
    if (key.isPresent() && !key.get().matches("\\p{Print}+")) {
      throw new CommandException("WAYMARK_KEY holds characters that no key has.");
    }
    return key;
  }

  private static URI parse(String text) {
    String complaint = "--url must be like https://waymark.example, not `%s`.".formatted(text);
    try {
      var parsed = new URI(text.replaceFirst("/+$", ""));
      if (!text.matches("https?://[^?#]+")
          || parsed.getHost() == null
          || parsed.getPort() > 65_535) {
        throw new CommandException(complaint);
      }
      return parsed;
    } catch (URISyntaxException e) {
      throw new CommandException(complaint, e);
    }
  }
}
