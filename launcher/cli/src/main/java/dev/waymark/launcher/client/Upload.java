package dev.waymark.launcher.client;

import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.ProgressBar;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/// Streams a file to an import endpoint, and follows the job to its end.
public record Upload(Gateway gateway, ProgressBar progress) {
  private static final Duration POLL_INTERVAL = Duration.ofMillis(200);

  /// Returns the import's outcome. The size only scales the progress bar, and is zero if unknown.
  public JsonNode send(Dataset dataset, Map<String, String> options, InputStream content, long size)
      throws IOException, InterruptedException {
    HttpResponse<InputStream> response =
        gateway.send(
            gateway
                .request(dataset.importPath(), options)
                .header("Content-Type", "application/octet-stream")
                .header("Prefer", "respond-async")
                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> reporting(content, size))));
    Optional<String> job = response.headers().firstValue("Location");
    if (response.statusCode() != 202 || job.isEmpty()) {
      return gateway.json(response);
    }
    response.body().close();
    // Only the path counts: the host may be one behind the gateway, or a stranger.
    return follow(job.get().replaceFirst("^(\\w+://[^/]*)?/*", "/"));
  }

  private JsonNode follow(String path) throws IOException, InterruptedException {
    while (true) {
      JsonNode job = poll(path);
      String step =
          switch (job.path("state").asString()) {
            case "validating" -> "Checking";
            case "writing" -> "Importing";
            case "done" -> null;
            default ->
                throw new CommandException(
                    Problems.describe(job.has("problem") ? job.path("problem") : job));
          };
      if (step == null) {
        return job.path("result");
      }
      long done = job.path("rowsDone").asLong(0);
      long total = job.path("rowsTotal").asLong(0);
      progress.show(done > 0 && done == total ? "Finishing" : step, done, total, "rows");
      Thread.sleep(POLL_INTERVAL);
    }
  }

  private JsonNode poll(String path) throws IOException, InterruptedException {
    try {
      return gateway.get(path, Map.of());
    } catch (CommandException e) {
      throw new CommandException(
          e.getMessage()
              + "\nThe import's outcome is unknown. It is safe to send the same file again: it counts once.",
          e);
    }
  }

  private InputStream reporting(InputStream content, long size) {
    return new FilterInputStream(content) {
      private long sent;

      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        long megabytesBefore = sent >> 20;
        sent += Math.max(count, 0);
        if (sent >> 20 > megabytesBefore) {
          progress.show("Uploading", sent >> 20, size >> 20, "MB");
        }
        return count;
      }
    };
  }
}
