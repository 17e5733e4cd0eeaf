package dev.waymark.e2e.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.json.JsonMapper;

/// Calls the gateway with a fixed set of headers.
public record Client(URI base, Map<String, String> headers) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /// Encodes a value for a query string.
  public static String encode(String value) {
    return URLEncoder.encode(value, UTF_8);
  }

  public Client withKey(String key) {
    return with("Authorization", "Bearer " + key);
  }

  public Client with(String header, String value) {
    var extended = new HashMap<>(headers);
    extended.put(header, value);
    return new Client(base, extended);
  }

  public Answer get(String path) {
    return send("GET", path, HttpRequest.BodyPublishers.noBody());
  }

  public Answer delete(String path) {
    return send("DELETE", path, HttpRequest.BodyPublishers.noBody());
  }

  public Answer post(String path, Object json) {
    return sendJson("POST", path, json);
  }

  public Answer put(String path, Object json) {
    return sendJson("PUT", path, json);
  }

  public Answer patch(String path, Object json) {
    return sendJson("PATCH", path, json);
  }

  /// Sends a string as it is, and anything else as its JSON.
  public Answer sendJson(String method, String path, Object json) {
    String text = json instanceof String raw ? raw : JsonMapper.shared().writeValueAsString(json);
    return with("Content-Type", "application/json")
        .send(method, path, HttpRequest.BodyPublishers.ofString(text));
  }

  /// Calls any operation without knowing its input: with an empty object, where it takes a body.
  public Answer callBlindly(String method, String path) {
    return Set.of("GET", "DELETE").contains(method)
        ? send(method, path, HttpRequest.BodyPublishers.noBody())
        : sendJson(method, path, "{}");
  }

  public Answer upload(String path, byte[] file) {
    return send("POST", path, HttpRequest.BodyPublishers.ofByteArray(file));
  }

  public Answer send(String method, String path, HttpRequest.BodyPublisher body) {
    var request =
        HttpRequest.newBuilder(URI.create(base + path))
            .method(method, body)
            .timeout(Duration.ofMinutes(3));
    headers.forEach(request::header);
    try {
      HttpResponse<String> response =
          HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
      var answer = new Answer(response.statusCode(), response.headers(), response.body());
      Contract.check(method, response.uri().getRawPath(), answer);
      return answer;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
