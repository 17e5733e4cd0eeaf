package dev.waymark.e2e.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.launcher.harness.CommandResult;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// An `sh` block that calls `curl` or `waymark`, and needs no more than a platform that is up.
///
/// @param shown what it prints, if a `json` or `text` block comes straight after it
record Example(String place, String script, Optional<FencedCodeBlock> shown) {
  private static final Pattern CALLS = Pattern.compile("(?m)(^|[(/])(curl|waymark) ");
  private static final Pattern NEEDS_MORE =
      Pattern.compile("\\b(kubectl|docker|mvn|waymark (up|backup|restore))\\b");

  static Optional<Example> in(Page page, FencedCodeBlock block) {
    String script = block.getLiteral();
    if (!block.getInfo().equals("sh")
        || !CALLS.matcher(script).find()
        || NEEDS_MORE.matcher(script).find()) {
      return Optional.empty();
    }
    return Optional.of(
        new Example(
            page + ":" + (block.getSourceSpans().getFirst().getLineIndex() + 1),
            script,
            block.getNext() instanceof FencedCodeBlock next && next.getInfo().matches("json|text")
                ? Optional.of(next)
                : Optional.empty()));
  }

  /// It must succeed, unless it shows a problem detail. A table must have the heading that is
  /// shown, and JSON every field, with the same type.
  void check(CommandResult result) {
    String where = "The example at %s, which gave %s".formatted(place, result);
    Optional<JsonNode> json =
        shown
            .filter(block -> block.getInfo().equals("json"))
            .map(block -> JsonMapper.shared().readTree(block.getLiteral()));
    boolean showsProblem = json.filter(answer -> answer.path("status").asInt(0) >= 400).isPresent();
    assertThat(result.status() != 0).as(where).isEqualTo(showsProblem);
    if (json.isPresent()) {
      JsonNode answer = JsonMapper.shared().readTree(result.output());
      assertThat(shapeOf("", answer)).as(where).containsAll(shapeOf("", json.get()).toList());
      assertThat(answer.path("status")).as(where).isEqualTo(json.get().path("status"));
    } else if (shown.isPresent()) {
      assertThat(headingOf(result.output()))
          .as(where)
          .isEqualToNormalizingWhitespace(headingOf(shown.get().getLiteral()));
    }
  }

  /// The path and the type of each value, with all items of a list at one path.
  private static Stream<String> shapeOf(String path, JsonNode json) {
    Stream<String> inner =
        json.isObject()
            ? json.propertyStream()
                .flatMap(field -> shapeOf(path + "." + field.getKey(), field.getValue()))
            : json.valueStream().flatMap(item -> shapeOf(path + "[]", item));
    return Stream.concat(Stream.of(path + " " + json.getNodeType()), inner);
  }

  private static String headingOf(String table) {
    return table.lines().findFirst().orElse("");
  }
}
