package dev.waymark.search.content;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.search.text.Language;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jsoup.nodes.Document;
import org.jsoup.select.Elements;
import org.jspecify.annotations.Nullable;

/// Reads pages. Safe for concurrent use.
public final class Contents implements AutoCloseable {
  private static final Pattern REFRESH =
      Pattern.compile("(?i)\\s*+0\\s*+[;,]\\s*+(?:url\\s*+=\\s*+)?+['\"]?+([^'\"]++)['\"]?+\\s*+");
  private static final Pattern CANONICAL =
      Pattern.compile("(?i)<([^<>]*+)>\\s*;\\s*rel=\"?canonical\\b");

  private final PdfProcess pdfs = new PdfProcess();

  /// A page's tree takes many times its bytes, and more of them at once would be no faster.
  private final Semaphore turns = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

  public Content read(Source source) throws UnreadableException {
    return contentOf(source, /* withLinks= */ true);
  }

  public Content read(Source.Document document) {
    return documentIn(document, /* withLinks= */ true);
  }

  /// For a stored page, whose row has its links already.
  public Content readWithoutLinks(Source source) throws UnreadableException {
    return contentOf(source, /* withLinks= */ false);
  }

  private Content contentOf(Source source, boolean withLinks) throws UnreadableException {
    return switch (source) {
      case Source.Response response -> responseIn(response, withLinks);
      case Source.Document document -> documentIn(document, withLinks);
    };
  }

  private Content responseIn(Source.Response response, boolean withLinks)
      throws UnreadableException {
    return switch (Format.of(response.headers()).orElseThrow()) {
      case HTML ->
          html(() -> Encodings.htmlOf(response), response.url(), response.headers(), withLinks);
      case TEXT -> plain("", Encodings.textOf(response), null, response);
      case PDF -> {
        PdfProcess.Text pdf = pdfs.read(response.body());
        yield plain(pdf.title(), pdf.text(), pdf.language(), response);
      }
    };
  }

  /// An HTML response as text.
  public static String markupOf(Source.Response response) {
    return Encodings.htmlOf(response)
        .outputSettings(new Document.OutputSettings().prettyPrint(false))
        .outerHtml();
  }

  /// What a document states itself wins over what its HTML does.
  private Content documentIn(Source.Document document, boolean withLinks) {
    String title = Lines.one(document.title(), Content.MAX_TITLE_LENGTH);
    Content read =
        document.html().isEmpty()
            ? new Content(
                title,
                List.of(),
                Lines.of(document.text()),
                Language.ENGLISH,
                List.of(),
                Content.Directives.NONE,
                null)
            : html(() -> Markup.parse(document.html()), document.url(), Headers.of(), withLinks);
    return new Content(
        title.isEmpty() ? read.title() : title,
        read.headings(),
        read.text(),
        requireNonNullElse(document.language(), read.language()),
        read.links(),
        read.directives(),
        document.attributes());
  }

  private static Content plain(
      String title, String text, @Nullable String language, Source.Response response) {
    Headers headers = response.headers();
    var directives =
        new Content.Directives(
            RobotTags.of(headers.values("X-Robots-Tag")).index(),
            canonicalIn(headers, response.url()),
            null);
    return new Content(
        Lines.one(title, Content.MAX_TITLE_LENGTH),
        List.of(),
        Lines.of(text),
        languageOf(headers, language),
        List.of(),
        directives,
        null);
  }

  private Content html(
      Supplier<Document> parsing, HttpUrl url, Headers headers, boolean withLinks) {
    turns.acquireUninterruptibly();
    try {
      return html(parsing.get(), url, headers, withLinks);
    } finally {
      turns.release();
    }
  }

  private static Content html(Document page, HttpUrl url, Headers headers, boolean withLinks) {
    var marks = new Landmarks(page);
    HttpUrl base = marks.base.isEmpty() ? url : requireNonNullElse(url.resolve(marks.base), url);
    RobotTags tags =
        RobotTags.of(
            Stream.of(
                    headers.values("X-Robots-Tag").stream(),
                    marks.contentsOf("name", "robots"),
                    marks.contentsOf("name", RobotTags.NAME))
                .flatMap(rules -> rules)
                .toList());
    String canonical = marks.canonical;
    Matcher refresh =
        REFRESH.matcher(marks.contentsOf("http-equiv", "refresh").findFirst().orElse(""));
    var main = new MainText(page.body(), marks);
    Elements root = page.children();
    return new Content(
        Lines.one(page.title(), Content.MAX_TITLE_LENGTH),
        main.headings(),
        main.text(),
        languageOf(
            headers,
            root.attr("lang"),
            root.attr("xml:lang"),
            marks.contentsOf("http-equiv", "content-language").findFirst().orElse("")),
        withLinks && tags.follow() ? HtmlLinks.of(marks.links, base) : List.of(),
        new Content.Directives(
            tags.index(),
            canonical.isEmpty() ? canonicalIn(headers, url) : Addresses.resolve(base, canonical),
            refresh.matches() ? Addresses.resolve(base, refresh.group(1)) : null),
        null);
  }

  private static @Nullable HttpUrl canonicalIn(Headers headers, HttpUrl url) {
    Matcher link = CANONICAL.matcher(String.join(",", headers.values("Link")));
    return link.find() ? Addresses.resolve(url, link.group(1)) : null;
  }

  private static Language languageOf(Headers headers, @Nullable String... stated) {
    return Stream.concat(Arrays.stream(stated), headers.values("Content-Language").stream())
        .flatMap(tag -> Language.parse(tag).stream())
        .findFirst()
        .orElse(Language.ENGLISH);
  }

  @Override
  public void close() {
    pdfs.close();
  }
}
