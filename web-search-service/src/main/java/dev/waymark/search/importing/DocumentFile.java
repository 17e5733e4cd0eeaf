package dev.waymark.search.importing;

import dev.waymark.common.importing.ImportKind;
import dev.waymark.common.importing.file.BoundedJson;
import dev.waymark.common.importing.file.Column;
import dev.waymark.common.importing.file.JsonForm;
import dev.waymark.common.importing.file.Row;
import dev.waymark.search.content.Addresses;
import dev.waymark.search.content.Source;
import dev.waymark.search.content.Urls;
import dev.waymark.search.text.Language;
import java.net.URL;
import java.util.List;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.node.ObjectNode;

/// The columns of a file of documents, and what they may hold.
final class DocumentFile {
  static final String NAME = "documents";
  static final Column CRAWLED = Column.optional("crawled");

  /// Room for the largest page that a crawler takes by default, once it is quoted.
  static final int MAX_ROW_CHARACTERS = 12_000_000;

  private static final int BATCH_SIZE = 2_000;
  private static final int MAX_ATTRIBUTES_LENGTH = 8_192;

  private static final Column URL = Column.required("url");
  private static final Column TITLE = Column.optional("title");
  private static final Column TEXT = Column.optional("text", "body", "content");
  private static final Column HTML = Column.optional("html");
  private static final Column LANGUAGE = Column.optional("lang", "language");
  private static final Column ATTRIBUTES = Column.optional("attributes");
  private static final List<Column> COLUMNS =
      List.of(URL, TITLE, TEXT, HTML, LANGUAGE, ATTRIBUTES, CRAWLED);

  static final ImportKind<Entry> KIND =
      new ImportKind<>(
          NAME,
          ImportKind.Rows.REPLACE,
          COLUMNS,
          JsonForm.PLAIN,
          DocumentFile::read,
          BATCH_SIZE,
          MAX_ROW_CHARACTERS);

  /// @param crawled whether it is from an export of a crawled page, which the next crawl may
  ///   replace
  record Entry(Source.Document document, boolean crawled) {}

  private DocumentFile() {}

  private static @Nullable Entry read(Row row) {
    HttpUrl url = Addresses.parse(row.text(URL));
    String title = row.text(TITLE);
    String text = row.text(TEXT);
    String html = row.text(HTML);
    Language language = Language.parse(row.text(LANGUAGE)).orElse(null);
    boolean crawled = Boolean.parseBoolean(row.text(CRAWLED).strip());
    if (url == null) {
      row.reject(URL, Urls.RULE);
      return null;
    }
    if (!text.isEmpty() && !html.isEmpty()) {
      row.reject(HTML, "cannot be given together with text");
    } else if (!crawled && title.isBlank() && text.isBlank() && html.isBlank()) {
      row.reject(TEXT, "is required, or else html or a title");
    } else if (language == null && !row.text(LANGUAGE).isBlank()) {
      row.reject(LANGUAGE, "must be a language's code, like de or pt-BR");
    }
    return new Entry(
        new Source.Document(url, title, text, html, language, attributes(row)), crawled);
  }

  private static @Nullable String attributes(Row row) {
    String text = row.text(ATTRIBUTES);
    try {
      if (text.isBlank()) {
        return null;
      }
      if (text.length() <= MAX_ATTRIBUTES_LENGTH
          && BoundedJson.VALUE.readTree(text) instanceof ObjectNode object) {
        return object.toString();
      }
      row.reject(
          ATTRIBUTES, "must be a JSON object of up to " + MAX_ATTRIBUTES_LENGTH + " characters");
    } catch (JacksonException e) {
      row.reject(ATTRIBUTES, "is not valid JSON: " + BoundedJson.explain(e));
    }
    return null;
  }
}
