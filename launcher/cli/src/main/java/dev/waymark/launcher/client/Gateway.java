package dev.waymark.launcher.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.waymark.launcher.terminal.CommandException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Calls one platform's gateway. The key goes nowhere else: redirects are not followed, and every
/// path is taken as relative to the base URL.
public final class Gateway {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
  private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(60);
  private static final int MOST_JSON_BYTES = 16 << 20;

  private final URI url;
  private final @Nullable String key;
  private final @Nullable String site;
  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(CONNECT_TIMEOUT)
          .build();

  public Gateway(URI url, @Nullable String key, @Nullable String site) {
    this.url = url;
    this.key = key;
    this.site = site;
    // An exiting JVM would wait 300 ms for the client's selector thread to leave native code.
    Runtime.getRuntime().addShutdownHook(new Thread(client::shutdownNow));
  }

  public JsonNode get(String path, Map<String, String> parameters)
      throws IOException, InterruptedException {
    return json(open(path, parameters));
  }

  /// Sends JSON. An answer that has no content is an empty object.
  public JsonNode write(String method, String path, JsonNode body)
      throws IOException, InterruptedException {
    HttpResponse<InputStream> response =
        send(
            request(path, Map.of())
                .timeout(ANSWER_TIMEOUT)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(body.toString())));
    return response.statusCode() == HttpURLConnection.HTTP_NO_CONTENT
        ? JsonMapper.shared().createObjectNode()
        : json(response);
  }

  /// Runs a report of the Data API on the site's property.
  public JsonNode runReport(JsonNode report, boolean exact)
      throws IOException, InterruptedException {
    String property =
        get("/api/v1/sites/" + encode(requireNonNullElse(site, "default")), Map.of())
            .path("propertyId")
            .asString();
    return json(
        send(
            request("/v1beta/properties/" + encode(property) + ":runReport", Map.of())
                .timeout(ANSWER_TIMEOUT.multipliedBy(2))
                .header("Waymark-Exact", Boolean.toString(exact))
                .POST(HttpRequest.BodyPublishers.ofString(report.toString()))));
  }

  public void delete(String path) throws IOException, InterruptedException {
    send(request(path, Map.of()).timeout(ANSWER_TIMEOUT).DELETE()).body().close();
  }

  /// A successful answer, whose body is yet to be read.
  HttpResponse<InputStream> open(String path, Map<String, String> parameters)
      throws IOException, InterruptedException {
    return send(request(path, parameters).timeout(ANSWER_TIMEOUT));
  }

  /// Begins a request. The path may have a query already, and then keeps any site that it names.
  HttpRequest.Builder request(String path, Map<String, String> parameters) {
    var query = new StringJoiner("&", path.contains("?") ? "&" : "?", "").setEmptyValue("");
    parameters.forEach((name, value) -> query.add(name + "=" + encode(value)));
    if (site != null && !path.matches(".*[?&]site=.*")) {
      query.add("site=" + encode(site));
    }
    var request = HttpRequest.newBuilder(URI.create(url + path + query));
    return key == null ? request : request.header("Authorization", "Bearer " + key);
  }

  /// Sends a request.
  ///
  /// @throws CommandException in the platform's own words, unless it succeeds
  HttpResponse<InputStream> send(HttpRequest.Builder request)
      throws IOException, InterruptedException {
    HttpResponse<InputStream> response;
    try {
      response = client.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
    } catch (ConnectException e) {
      throw new CommandException("Nothing answers at %s. Is Waymark ready?".formatted(url), e);
    } catch (IOException e) {
      throw new CommandException(
          "The request to %s failed: %s"
              .formatted(url, requireNonNullElse(e.getMessage(), e.toString())),
          e);
    }
    if (response.statusCode() / 100 == 2) {
      return response;
    }
    String hint = response.statusCode() == 401 && key == null ? "\nPut a key in WAYMARK_KEY." : "";
    throw new CommandException(Problems.describe(json(response)) + hint);
  }

  JsonNode json(HttpResponse<InputStream> response) throws IOException {
    String surprise =
        "%s answered with status %d, and not as Waymark does."
            .formatted(url, response.statusCode());
    try (InputStream body = response.body()) {
      JsonNode json = JsonMapper.shared().readTree(body.readNBytes(MOST_JSON_BYTES));
      if (!json.isObject()) {
        throw new CommandException(surprise);
      }
      return json;
    } catch (JacksonException e) {
      throw new CommandException(surprise, e);
    }
  }

  /// Makes any text one value of a query, or one segment of a path.
  public static String encode(String value) {
    return URLEncoder.encode(value, UTF_8).replace("+", "%20");
  }
}
