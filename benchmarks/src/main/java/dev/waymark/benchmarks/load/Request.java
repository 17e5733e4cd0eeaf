package dev.waymark.benchmarks.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// An HTTP request, which is the same whether it checks an answer or is part of the load.
///
/// @param target the path and the query string, already encoded
public record Request(String method, String target, Map<String, String> headers, String body) {
  private static final Map<String, String> JSON = Map.of("Content-Type", "application/json");
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public static Request get(String target) {
    return new Request("GET", target, Map.of(), "");
  }

  public static Request json(String method, String target, String body) {
    return new Request(method, target, JSON, body);
  }

  /// Text as a JSON string, with its quotes.
  public static String quote(String text) {
    return JsonMapper.shared().writeValueAsString(text);
  }

  public Request with(String header, String value) {
    var extended = new HashMap<>(headers);
    extended.put(header, value);
    return new Request(method, target, extended, body);
  }

  /// Visits and events count only if they seem to be a person's.
  public Request fromBrowser() {
    return with(
        "User-Agent", "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0");
  }

  public Request withKey(String key) {
    return with("Authorization", "Bearer " + key);
  }

  /// Sends it once, and returns the answer's JSON.
  ///
  /// @throws IOException unless the status is 2xx
  public JsonNode sendTo(URI server) throws IOException, InterruptedException {
    HttpResponse<String> answer = exchangeWith(server);
    if (answer.statusCode() / 100 != 2) {
      throw new IOException(
          "%s %s was answered %d: %s"
              .formatted(method, target, answer.statusCode(), answer.body()));
    }
    return JsonMapper.shared().readTree(answer.body());
  }

  /// Sends it once, whatever comes of it.
  public HttpResponse<String> exchangeWith(URI server) throws IOException, InterruptedException {
    return exchangeWith(server, body.getBytes(UTF_8));
  }

  /// The same with another body, which need not be text.
  public HttpResponse<String> exchangeWith(URI server, byte[] content)
      throws IOException, InterruptedException {
    var request =
        HttpRequest.newBuilder(server.resolve(target))
            .method(method, HttpRequest.BodyPublishers.ofByteArray(content));
    headers.forEach(request::header);
    return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  public byte[] encodeFor(URI server) {
    var text = new StringBuilder(method + " " + target + " HTTP/1.1\r\n");
    text.append("Host: ").append(server.getAuthority()).append("\r\n");
    headers.forEach((name, value) -> text.append(name).append(": ").append(value).append("\r\n"));
    if (!method.equals("GET")) {
      text.append("Content-Length: ").append(body.getBytes(UTF_8).length).append("\r\n");
    }
    return text.append("\r\n").append(body).toString().getBytes(UTF_8);
  }
}
