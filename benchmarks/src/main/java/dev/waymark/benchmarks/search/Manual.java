package dev.waymark.benchmarks.search;

import dev.waymark.launcher.process.LaunchException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/// A real site, from a Debian package.
enum Manual {
  POSTGRESQL("postgresql-doc-15", "html", 1_100),
  OPENJDK("openjdk-17-doc", "api", 10_000);

  /// A longer text would be near what an import takes as a row, and what OpenSearch highlights.
  private static final int LONGEST_TEXT = 900_000;

  private final String debianPackage;
  private final String subfolder;
  private final int leastPages;

  Manual(String debianPackage, String subfolder, int leastPages) {
    this.debianPackage = debianPackage;
    this.subfolder = subfolder;
    this.leastPages = leastPages;
  }

  /// Whether it has so many pages, in any recent version of its package.
  boolean has(int pages) {
    return pages <= leastPages;
  }

  Path folder() throws IOException {
    Path folder = Path.of("/usr/share/doc", debianPackage, subfolder);
    if (Files.notExists(folder)) {
      throw new LaunchException("Debian's %s is not installed.".formatted(debianPackage));
    }
    return folder.toRealPath();
  }

  /// Some of its pages, the same in every run.
  List<Page> sample(int size) throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(folder())) {
      files = new ArrayList<>(all.filter(file -> file.toString().endsWith(".html")).toList());
    }
    Collections.sort(files);
    Collections.shuffle(files, new Random(1));
    List<Page> pages = new ArrayList<>();
    for (int i = 0; pages.size() < size; i++) {
      Document html = Jsoup.parse(files.get(i));
      String text = Objects.requireNonNullElse(html.selectFirst("main"), html.body()).text();
      if (text.length() <= LONGEST_TEXT) {
        pages.add(new Page(pages.size(), html.title(), text));
      }
    }
    return pages;
  }

  /// The name on the command line.
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
