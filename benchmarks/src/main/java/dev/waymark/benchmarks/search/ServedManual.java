package dev.waymark.benchmarks.search;

import static java.util.stream.Collectors.toCollection;

import dev.waymark.benchmarks.comparison.Cores;
import dev.waymark.benchmarks.servers.Peer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/// A [Manual] that nginx serves from the generator's core. Its log is the witness of what a crawler
/// has fetched.
record ServedManual(Peer nginx, Path log) implements AutoCloseable {
  private static final String SERVED = "200 ";

  static ServedManual start(Manual manual, Path folder) throws IOException, InterruptedException {
    Path log = folder.resolve("access.log");
    Peer nginx =
        Peer.nginx(
            folder,
            "log_format paths '$status $uri'; sendfile on;",
            "root \"%s\"; access_log \"%s\" paths;".formatted(manual.folder(), log));
    Cores.giveToGenerator(nginx.pid());
    return new ServedManual(nginx, log);
  }

  URI home() {
    return nginx.url().resolve("/index.html");
  }

  /// The paths of the pages that were served since the last call.
  Set<String> takePages() throws IOException {
    Set<String> pages =
        Files.readAllLines(log).stream()
            .filter(line -> line.startsWith(SERVED))
            .map(line -> line.substring(SERVED.length()))
            .collect(toCollection(TreeSet::new));
    Files.writeString(log, "");
    return pages;
  }

  @Override
  public void close() {
    nginx.close();
  }
}
