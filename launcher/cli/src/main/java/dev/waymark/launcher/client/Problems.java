package dev.waymark.launcher.client;

import tools.jackson.databind.JsonNode;

/// Puts an RFC 9457 problem detail into plain words.
final class Problems {
  private Problems() {}

  static String describe(JsonNode problem) {
    var text =
        new StringBuilder(
            problem.path("detail").asString(problem.path("title").asString(problem.toString())));
    for (JsonNode error : problem.path("errors")) {
      text.append("\n  ");
      if (error.hasNonNull("line")) {
        text.append("line ").append(error.path("line")).append(": ");
      }
      text.append(error.path("reason").asString(error.toString()));
    }
    return text.toString();
  }
}
