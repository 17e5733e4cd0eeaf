package dev.waymark.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.web.directory.Changes;
import dev.waymark.common.web.directory.User;
import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.identity.CallerProofs;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Calls the service as the gateway would for one caller.
record Client(Caller caller) {
  static final Client ADMIN = user(User.OPERATOR.id());

  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final AtomicInteger NAMES = new AtomicInteger();

  record Answer(int status, JsonNode body) {
    JsonNode expect(int expected) {
      assertThat(status).as("%s", body).isEqualTo(expected);
      return body;
    }

    void refuses(int expected, String field) {
      assertThat(expect(expected).path("field").asString()).as("%s", body).isEqualTo(field);
    }
  }

  static Client user(long id) {
    return new Client(Caller.user(id, 0));
  }

  static String unique(String stem) {
    return stem + NAMES.incrementAndGet();
  }

  static Client newUser() {
    return user(
        ADMIN
            .post("/users", Map.of("name", "Ada", "email", unique("ada") + "@example.com"))
            .expect(201)
            .get("id")
            .asLong());
  }

  static String newSite() {
    return ADMIN.post("/sites", Map.of("name", unique("site"))).expect(201).get("name").asString();
  }

  static Changes changesAfter(String cursor) {
    return JsonMapper.shared().treeToValue(poll(cursor).expect(200), Changes.class);
  }

  static Answer poll(String cursor) {
    return new Client(Caller.SERVICE)
        .send("POST", Changes.PATH, "application/octet-stream", cursor);
  }

  long id() {
    return caller.user();
  }

  String path() {
    return "/users/" + id();
  }

  Client join(String site, String role) {
    ADMIN.call("PUT", "/sites/" + site + "/members/" + id(), Map.of("role", role)).expect(204);
    return this;
  }

  JsonNode newKey() {
    return call("POST", path() + "/keys", null).expect(201);
  }

  Answer get(String path) {
    return call("GET", path, null);
  }

  Answer post(String path, Object body) {
    return call("POST", path, body);
  }

  Answer patch(String path, Object body) {
    return call("PATCH", path, body);
  }

  Answer delete(String path) {
    return call("DELETE", path, null);
  }

  /// Follows `next` to the end of a list.
  List<JsonNode> list(String path, int limit) {
    List<JsonNode> items = new ArrayList<>();
    String cursor = "";
    do {
      JsonNode page = get(path + "?limit=" + limit + "&cursor=" + cursor).expect(200);
      assertThat(page.get("items").size()).isLessThanOrEqualTo(limit);
      page.get("items").forEach(items::add);
      cursor = page.path("next").asString("");
    } while (!cursor.isEmpty());
    return items;
  }

  /// A body that is a string is sent as it is, and any other as JSON.
  Answer call(String method, String path, Object body) {
    return body == null
        ? send(method, "/api/v1" + path, null, "")
        : send(
            method,
            "/api/v1" + path,
            "application/json",
            body instanceof String text ? text : JsonMapper.shared().writeValueAsString(body));
  }

  Answer send(String method, String path, String contentType, String body) {
    var request =
        HttpRequest.newBuilder(URI.create(RunningService.URL + path))
            .timeout(Duration.ofSeconds(60))
            .header(CallerProofs.HEADER, RunningService.bean(CallerProofs.class).sign(caller))
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    if (contentType != null) {
      request.header("Content-Type", contentType);
    }
    HttpResponse<String> response =
        HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
    return new Answer(response.statusCode(), JsonMapper.shared().readTree(response.body()));
  }
}
