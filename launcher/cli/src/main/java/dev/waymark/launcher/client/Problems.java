package dev.waymark.launcher.client;

import tools.jackson.databind.JsonNode;

/// Puts an RFC 9457 problem detail, or an error in Google's form, into plain words.
final class Problems {
  private Problems() {}

  static String describe(JsonNode problem) {
    if (problem.has("error")) {
      return problem.at("/error/message").asString(problem.toString());
    }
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
