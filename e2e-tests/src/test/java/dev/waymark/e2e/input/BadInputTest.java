package dev.waymark.e2e.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.search.Reply;
import dev.waymark.e2e.search.WebServer;
import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Contract;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Sends every operation of `/openapi.json` a valid request with one odd value in it, in each place
/// in turn. A run tries a seeded few in each place, and all of them with `-Dwaymark.slow=true`.
@ExtendWith(SharedPlatform.class)
class BadInputTest {

  private static final int EACH_PLACE = Boolean.getBoolean("waymark.slow") ? Integer.MAX_VALUE : 2;

  /// No valid request is known for these, or none exists.
  private static final Pattern NEVER_VALID =
      Pattern.compile("/import/|/images|/audienceExports|/assets/");

  /// Each of these undoes what other requests need, so they come last, and in this order.
  private static final List<String> LAST =
      List.of(
          "POST /api/v1/sites/{name}/secret",
          "DELETE /api/v1/users/{id}",
          "DELETE /api/v1/sites/{name}");

  private final Random random = new Random(1);
  private final List<String> faults = new ArrayList<>();
  private final Set<Contract.Operation> succeeded = new HashSet<>();
  private JsonNode openApi;
  private ValidRequests valid;

  @Test
  void nothingGetsAServerErrorOrIsLeftWithoutAReason(Platform platform, Site site) {
    openApi = platform.visitor().get("/openapi.json").json();
    try (var web = new WebServer().on("/", Reply.home())) {
      valid = new ValidRequests(platform, site, web);
      Map<Boolean, List<Contract.Operation>> byUndoing =
          Contract.operations().stream()
              .collect(
                  Collectors.partitioningBy(operation ->
                      operation.method().equals("DELETE") || LAST.contains(operation.toString())));
      byUndoing.get(false).forEach(this::vary);

      // What was accepted must not stop what is built from it, or its export.
      site.editor().post(site.at("/api/v1/analytics/refresh"), "").expect(204);
      Contract.operations().stream()
          .filter(operation -> operation.method().equals("GET"))
          .forEach(operation -> send(operation, Map.of(), new byte[0]));

      byUndoing.get(true).stream()
          .sorted(Comparator.comparingInt(operation -> LAST.indexOf(operation.toString())))
          .forEach(this::vary);
    }
    assertThat(faults).isEmpty();
    assertThat(Contract.operations())
        .as("operations whose requests were all refused, so that odd values may not have got far")
        .filteredOn(operation -> !succeeded.contains(operation))
        .allMatch(operation -> NEVER_VALID.matcher(operation.toString()).find());
  }

  private void vary(Contract.Operation operation) {
    JsonNode content = operation.description().at("/requestBody/content");
    String body = content.isMissingNode() ? "" : valid.bodyOf(operation, content.iterator().next());
    for (JsonNode parameter : parametersOf(operation)) {
      for (String text : some(Oddities.TEXTS)) {
        send(operation, Map.of(parameter.required("name").asString(), text), body.getBytes(UTF_8));
      }
    }
    send(operation, Map.of(), body.getBytes(UTF_8));
    if (!content.isMissingNode()) {
      some(Oddities.BODIES).forEach(odd -> send(operation, Map.of(), odd));
    }
    if (content.has("application/json")) {
      var bodies =
          Bodies.of(
              JsonMapper.shared().readTree(body), content.at("/application~1json/schema"), openApi);
      for (String place : bodies.places()) {
        some(Oddities.VALUES)
            .forEach(json -> send(operation, Map.of(), bodies.with(place, json).getBytes(UTF_8)));
      }
    }
    OddFiles.forImport(operation.path())
        .ifPresent(file -> send(operation, Map.of("skipInvalid", "true"), file.getBytes(UTF_8)));
  }

  private void send(Contract.Operation operation, Map<String, String> changed, byte[] body) {
    String path = operation.path();
    var query = new StringJoiner("&");
    for (JsonNode parameter : parametersOf(operation)) {
      String name = parameter.required("name").asString();
      String value = changed.getOrDefault(name, valid.valueOf(operation, name));
      if (parameter.required("in").asString().equals("path")) {
        path = path.replace("{" + name + "}", Client.encode(value).replace("+", "%20"));
      } else if (value != null) {
        query.add(name + "=" + Client.encode(value));
      }
    }
    String request = "%s %.200s with %.300s".formatted(operation, changed, new String(body, UTF_8));
    try {
      Answer answer =
          valid
              .callerOf(operation)
              .with(
                  "Content-Type",
                  operation.description().at("/requestBody/content").propertyNames().stream()
                      .findFirst()
                      .orElse("text/plain"))
              .send(
                  operation.method(),
                  path + "?" + query,
                  HttpRequest.BodyPublishers.ofByteArray(body));
      if (answer.status() < 400) {
        succeeded.add(operation);
      } else if (answer.status() >= 500 || answer.body().isEmpty()) {
        faults.add("%d to %s: %s".formatted(answer.status(), request, answer.body()));
      }
    } catch (UncheckedIOException | AssertionError e) {
      faults.add("%s: %.300s".formatted(request, e));
    }
  }

  private List<JsonNode> parametersOf(Contract.Operation operation) {
    return operation
        .description()
        .path("parameters")
        .valueStream()
        .map(parameter ->
            parameter.has("$ref")
                ? openApi.at(parameter.get("$ref").asString().substring(1))
                : parameter)
        .filter(parameter -> !parameter.required("in").asString().equals("header"))
        .toList();
  }

  private <T> List<T> some(List<T> all) {
    var shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, Math.min(EACH_PLACE, all.size()));
  }
}
