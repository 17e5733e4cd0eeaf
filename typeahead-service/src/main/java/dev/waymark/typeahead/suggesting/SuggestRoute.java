package dev.waymark.typeahead.suggesting;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Prefix;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanCall;
import dev.waymark.common.web.lean.LeanRoute;
import dev.waymark.typeahead.shards.Shards;
import java.io.ByteArrayOutputStream;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.json.JsonMapper;

/// Answers a keystroke. The shards' UTF-8 goes into the JSON without becoming strings.
@Component
final class SuggestRoute implements LeanRoute {
  private static final int USUAL_BYTES = 512;

  private final Shards shards;
  private final JsonMapper json;

  SuggestRoute(Shards shards, JsonMapper json) {
    this.shards = shards;
    this.json = json;
  }

  @Override
  public String operationId() {
    return "suggest";
  }

  @Override
  public CompletableFuture<LeanAnswer> answer(LeanCall call) {
    String typed = requireNonNullElse(call.parameters().text("q"), "");
    int limit = call.parameters().wholeNumber("limit", 1, Hits.LIMIT, Hits.LIMIT);
    Format format = Format.named(call.parameters().text("format"));
    return call.access()
        .findSite(null)
        .thenCompose(site -> shards.top(site.id(), Prefix.of(typed)))
        .thenApply(hits -> {
          var body = new ByteArrayOutputStream(USUAL_BYTES);
          try (JsonGenerator out = json.createGenerator(body)) {
            format.write(typed, hits, limit, out);
          }
          return LeanAnswer.ok(body.toByteArray());
        });
  }
}
