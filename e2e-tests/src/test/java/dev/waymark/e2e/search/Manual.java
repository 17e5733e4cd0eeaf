package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Reply.bytes;
import static dev.waymark.e2e.search.Reply.status;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/// A documentation site that a Debian package installs.
record Manual(String debianPackage, Path root) {
  static final Manual POSTGRESQL = new Manual("postgresql-doc-15", "html");
  static final Manual APACHE = new Manual("apache2-doc", "manual");
  static final Manual JDK = new Manual("openjdk-17-doc", "api");

  private Manual(String debianPackage, String folder) {
    this(debianPackage, Path.of("/usr/share/doc", debianPackage, folder));
  }

  /// Serves the files with no charset, so that each page's own statement counts. Skips the test if
  /// the package is missing.
  WebServer servedBy(WebServer web) {
    assumeTrue(Files.isDirectory(root), "Debian's " + debianPackage + " is not installed");
    return web.otherwise(target -> {
      Path file = fileAt(target);
      if (!file.startsWith(root) || !Files.isRegularFile(file)) {
        return status(404);
      }
      String type = file.toString().endsWith(".html") ? "text/html" : "application/octet-stream";
      return exchange -> bytes(type, Files.readAllBytes(file)).send(exchange);
    });
  }

  /// The pages that are indexed at none of their addresses. Symbolic links give a page several.
  List<String> missingFrom(List<String> indexed) throws IOException {
    var found = new HashSet<Path>();
    for (String target : indexed) {
      found.add(fileAt(target).toRealPath());
    }
    Path real = root.toRealPath();
    try (Stream<Path> files = Files.walk(real)) {
      return files
          .filter(file ->
              file.toString().endsWith(".html")
                  && !Files.isSymbolicLink(file)
                  && !found.contains(file))
          .map(file -> "/" + real.relativize(file))
          .toList();
    }
  }

  private Path fileAt(String target) {
    String path = URI.create(target).getPath();
    return root.resolve("." + path + (path.endsWith("/") ? "index.html" : "")).normalize();
  }

  /// Prints a finished crawl's figures.
  void report(Crawl crawl) {
    JsonNode end = crawl.end();
    Duration taken =
        Duration.between(
            Instant.parse(end.required("startedAt").asString()),
            Instant.parse(end.required("finishedAt").asString()));
    IO.println(
        "%s: %d fetched, %d indexed, %d errors in %.1f s"
            .formatted(
                debianPackage,
                crawl.count("fetched"),
                crawl.count("indexed"),
                crawl.count("errors"),
                taken.toMillis() / 1000.0));
  }
}
