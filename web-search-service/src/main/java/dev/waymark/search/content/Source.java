package dev.waymark.search.content;

import dev.waymark.search.text.Language;
import java.util.stream.Stream;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/// A page as it came in, which is what the repository keeps.
public sealed interface Source {
  HttpUrl url();

  /// Changes when anything does that is read from it.
  long checksum();

  /// What a server answered with 200.
  ///
  /// @param body without any content encoding
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  record Response(HttpUrl url, Headers headers, byte[] body) implements Source {
    @Override
    public long checksum() {
      return Checksums.of(
          Stream.of("Content-Type", "Content-Language", "X-Robots-Tag", "Link")
              .map(headers::values)
              .toList()
              .toString(),
          body);
    }
  }

  /// A row of an import, which has `text` or `html`.
  ///
  /// @param attributes a JSON object, which results carry as it is
  record Document(
      HttpUrl url,
      String title,
      String text,
      String html,
      @Nullable Language language,
      @Nullable String attributes)
      implements Source {
    @Override
    public long checksum() {
      return Checksums.of(toJson().toString());
    }

    /// As an import reads it.
    public ObjectNode toJson() {
      ObjectNode json = JsonMapper.shared().createObjectNode().put("url", url.toString());
      if (!title.isEmpty()) {
        json.put("title", title);
      }
      json.put(html.isEmpty() ? "text" : "html", html.isEmpty() ? text : html);
      if (language != null) {
        json.put("lang", language.code());
      }
      return attributes == null ? json : json.putRawValue("attributes", new RawValue(attributes));
    }

    /// Reads back what [#toJson] gave.
    public static Document of(byte[] stored) {
      JsonNode json = JsonMapper.shared().readTree(stored);
      return new Document(
          HttpUrl.get(json.required("url").asString()),
          json.path("title").asString(""),
          json.path("text").asString(""),
          json.path("html").asString(""),
          Language.parse(json.path("lang").asString("")).orElse(null),
          json.has("attributes") ? json.required("attributes").toString() : null);
    }
  }
}
