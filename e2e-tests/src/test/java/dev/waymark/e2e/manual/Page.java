package dev.waymark.e2e.manual;

import static java.util.stream.Collectors.joining;

import dev.waymark.launcher.process.Checkout;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/// A Markdown file at the project's root or in `docs`.
record Page(Path file, Node document) {
  private static final Parser PARSER =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

  static List<Page> all() throws IOException {
    var pages = new ArrayList<Page>();
    for (Path folder : List.of(Checkout.root(), Checkout.root().resolve("docs"))) {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.filter(path -> path.toString().endsWith(".md")).sorted().toList()) {
          pages.add(read(file));
        }
      }
    }
    return pages;
  }

  static Page read(Path file) throws IOException {
    return new Page(file, PARSER.parse(Files.readString(file)));
  }

  /// Those that can be run against a platform that is up, in their order.
  List<Example> examples() {
    return within(document)
        .flatMap(node ->
            node instanceof FencedCodeBlock block
                ? Example.in(this, block).stream()
                : Stream.empty())
        .toList();
  }

  /// Where its links and pictures lead, but for other sites.
  List<URI> links() {
    return within(document)
        .flatMap(node ->
            switch (node) {
              case Link link -> Stream.of(URI.create(link.getDestination()));
              case Image image -> Stream.of(URI.create(image.getDestination()));
              default -> Stream.<URI>empty();
            })
        .filter(link -> !link.isAbsolute())
        .toList();
  }

  Path fileOf(URI link) {
    return link.getPath().isEmpty() ? file : file.resolveSibling(link.getPath()).normalize();
  }

  List<String> anchors() {
    IdGenerator ids = IdGenerator.builder().build();
    return within(document)
        .filter(Heading.class::isInstance)
        .map(heading -> ids.generateId(within(heading).map(Page::textOf).collect(joining())))
        .toList();
  }

  private static String textOf(Node node) {
    return switch (node) {
      case Text text -> text.getLiteral();
      case Code code -> code.getLiteral();
      default -> "";
    };
  }

  private static Stream<Node> within(Node node) {
    return Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext)
        .flatMap(child -> Stream.concat(Stream.of(child), within(child)));
  }

  @Override
  public String toString() {
    return Checkout.root().relativize(file).toString();
  }
}
