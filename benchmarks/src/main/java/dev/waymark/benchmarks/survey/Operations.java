package dev.waymark.benchmarks.survey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.launcher.client.Gateway;
import dev.waymark.launcher.harness.LaunchedPlatform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;
import tools.jackson.databind.JsonNode;

/// Every operation of `/openapi.json`. A step is named by its id, and its input is the path with
/// the query, then any body. The description gives the method, the body's type and the statuses.
final class Operations {
  private static final String FORM = "multipart/form-data";
  private static final String BOUNDARY = "the-photo-is-between-these-lines";

  private record Operation(String method, JsonNode description) {}

  private final LaunchedPlatform platform;
  private final Map<String, Operation> byId = new HashMap<>();
  private final byte[] photoForm = photoForm();
  private final Script script;

  Operations(LaunchedPlatform platform) throws IOException, InterruptedException {
    this.platform = platform;
    for (JsonNode path : Request.get("/openapi.json").sendTo(platform.url()).required("paths")) {
      path.forEachEntry((method, description) ->
          byId.put(
              description.required("operationId").asString(),
              new Operation(method.toUpperCase(Locale.ROOT), description)));
    }
    script = Script.read("operations.txt", byId.keySet());
  }

  void time(Timings timings) throws IOException, InterruptedException {
    script.time(timings, "", this::perform);
  }

  private Script.Outcome perform(Script.Step step, Script.Round round)
      throws IOException, InterruptedException {
    Operation operation = requireNonNull(byId.get(step.name()));
    String[] input = step.input().split(" ", 2);
    String target = round.fill(input[0], Gateway::encode);
    target += (target.contains("?") ? "&" : "?") + "site=" + round.site().name();
    Request request = new Request(operation.method, target, Map.of(), "").fromBrowser();
    byte[] body =
        input.length == 1
            ? new byte[0]
            : round.fill(input[1].translateEscapes(), text -> text).getBytes(UTF_8);
    String type =
        operation.description.at("/requestBody/content").propertyNames().stream()
            .findFirst()
            .orElse("application/json");
    if (type.equals(FORM)) {
      type += "; boundary=" + BOUNDARY;
      body = photoForm;
    }
    request = request.with("Content-Type", type);
    if (!operation.description.required("x-role").asString().equals("anyone")) {
      request = request.withKey(platform.adminKey());
    }
    if (step.title().endsWith("as a job")) {
      request = request.with("Prefer", "respond-async");
    }

    var watch = new Stopwatch();
    HttpResponse<String> answer = request.exchangeWith(platform.url(), body);
    double seconds = watch.seconds();
    if (answer.statusCode() >= HttpURLConnection.HTTP_BAD_REQUEST
        || !operation
            .description
            .required("responses")
            .has(Integer.toString(answer.statusCode()))) {
      throw new IOException(
          "%s %s was answered %d: %s"
              .formatted(operation.method, target, answer.statusCode(), answer.body()));
    }
    return new Script.Outcome(seconds, answer.body());
  }

  /// A form with a JPEG of three megapixels.
  private static byte[] photoForm() throws IOException {
    var photo = new BufferedImage(2000, 1500, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < photo.getHeight(); y++) {
      for (int x = 0; x < photo.getWidth(); x++) {
        photo.setRGB(x, y, x * y / 16);
      }
    }
    var form = new ByteArrayOutputStream();
    form.write(
        ("--"
                + BOUNDARY
                + "\r\nContent-Disposition: form-data; name=\"file\"; filename=\"shop.jpg\"\r\n\r\n")
            .getBytes(UTF_8));
    ImageIO.write(photo, "jpeg", form);
    form.write(("\r\n--" + BOUNDARY + "--\r\n").getBytes(UTF_8));
    return form.toByteArray();
  }
}
