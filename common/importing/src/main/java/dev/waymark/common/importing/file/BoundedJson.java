package dev.waymark.common.importing.file;

import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;

/// Readers for the JSON in files. Jackson's own limits would let one line take tens of megabytes,
/// and it keeps thousands of the names that it has met, of any length, for good.
public final class BoundedJson {
  public static final int MAX_VALUE_DEPTH = 32;

  private static final int MAX_DEPTH = 2 * MAX_VALUE_DEPTH;
  private static final int MAX_NAME_LENGTH = 1_000;
  private static final int MAX_TOKENS = 100_000;

  /// For what one cell holds.
  public static final JsonMapper VALUE =
      mapper(MAX_VALUE_DEPTH, MAX_TOKENS, RowLimit.USUAL_CHARACTERS);

  /// Its [RowLimit] has bounded the line already.
  static final JsonMapper LINE = mapper(MAX_DEPTH, MAX_TOKENS, Integer.MAX_VALUE);

  /// For a whole file, of which no tree is built.
  static final JsonMapper STREAM = mapper(MAX_DEPTH, Long.MAX_VALUE, RowLimit.USUAL_CHARACTERS);

  private BoundedJson() {}

  /// What is wrong with some JSON, without Jackson's pointers to its own settings.
  public static String explain(JacksonException failure) {
    return failure.getOriginalMessage().replaceFirst(", from `[^`]*`", "");
  }

  private static JsonMapper mapper(int maxDepth, long maxTokens, int maxStringLength) {
    return new JsonMapper(
        JsonFactory.builder()
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNestingDepth(maxDepth)
                    .maxNameLength(MAX_NAME_LENGTH)
                    .maxStringLength(maxStringLength)
                    .maxTokenCount(maxTokens)
                    .build())
            .build());
  }
}
