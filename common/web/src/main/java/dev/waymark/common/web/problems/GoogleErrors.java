package dev.waymark.common.web.problems;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// The form that errors take under `/v1beta`, where Google's clients read them.
public final class GoogleErrors {
  private GoogleErrors() {}

  public static boolean applyTo(String path) {
    return path.startsWith("/v1beta/");
  }

  /// Rewrites a problem detail.
  public static byte[] of(byte[] problemDetail) {
    JsonNode problem = JsonMapper.shared().readTree(problemDetail);
    int status = problem.path("status").asInt();
    ObjectNode answer = JsonMapper.shared().createObjectNode();
    answer
        .putObject("error")
        .put("code", status)
        .put("message", problem.path("detail").asString(problem.path("title").asString()))
        .put("status", nameOf(status));
    return JsonMapper.shared().writeValueAsBytes(answer);
  }

  /// From `google.rpc.Code`.
  private static String nameOf(int status) {
    return switch (status) {
      case 401 -> "UNAUTHENTICATED";
      case 403 -> "PERMISSION_DENIED";
      case 404 -> "NOT_FOUND";
      case 429 -> "RESOURCE_EXHAUSTED";
      case 503 -> "UNAVAILABLE";
      default -> status < 500 ? "INVALID_ARGUMENT" : "INTERNAL";
    };
  }
}
