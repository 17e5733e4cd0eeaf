package dev.waymark.typeahead.suggesting;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.typeahead.scoring.Hits;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;

/// The shapes of a list of suggestions. Each repeats `q` as it was sent, so that a search box can
/// tell which keystroke it answers.
enum Format {
  JSON {
    @Override
    void write(String typed, Hits hits, int limit, JsonGenerator out) {
      out.writeStartObject()
          .writeStringProperty("prefix", typed)
          .writeArrayPropertyStart("suggestions");
      hits.forEach(
          limit,
          (_, text, offset, length) ->
              out.writeStartObject()
                  .writeName(QUERY)
                  .writeUTF8String(text, offset, length)
                  .writeEndObject());
      out.writeEndArray().writeEndObject();
    }
  },
  /// What browsers' address bars read.
  OPENSEARCH {
    @Override
    void write(String typed, Hits hits, int limit, JsonGenerator out) {
      out.writeStartArray().writeString(typed).writeStartArray();
      hits.forEach(limit, (_, text, offset, length) -> out.writeUTF8String(text, offset, length));
      out.writeEndArray().writeEndArray();
    }
  };

  private static final SerializedString QUERY = new SerializedString("query");

  abstract void write(String typed, Hits hits, int limit, JsonGenerator out);

  static Format named(@Nullable String name) {
    return switch (requireNonNullElse(name, "json")) {
      case "json" -> JSON;
      case "opensearch" -> OPENSEARCH;
      default -> throw new InvalidInputException("format", "must be json or opensearch");
    };
  }
}
