package dev.waymark.benchmarks.servers;

import dev.waymark.benchmarks.load.Request;
import java.io.IOException;
import java.net.URI;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/// An index in the shape that is fastest to search: one shard of one segment.
public record OpenSearchIndex(URI server, String name) {
  private static final int BULK_CHARACTERS = 2_000_000;

  /// Makes it of these documents, each of which is one line of JSON.
  public void create(String mappings, Stream<String> documents)
      throws IOException, InterruptedException {
    String definition =
        """
        {"settings": {"number_of_shards": 1, "number_of_replicas": 0, "refresh_interval": -1},
         "mappings": %s}
        """
            .formatted(mappings);
    Request.json("PUT", "/" + name, definition).sendTo(server);
    for (Iterator<String> rest = documents.iterator(); rest.hasNext(); ) {
      var bulk = new StringBuilder();
      while (rest.hasNext() && bulk.length() < BULK_CHARACTERS) {
        bulk.append("{\"index\":{}}\n").append(rest.next()).append('\n');
      }
      JsonNode answer = post("_bulk?filter_path=errors,items.*.error", bulk.toString());
      if (answer.required("errors").asBoolean()) {
        throw new IOException("OpenSearch refused a document: " + answer.findValue("error"));
      }
    }
    for (String step : List.of("_refresh", "_forcemerge?max_num_segments=1", "_refresh")) {
      post(step, "");
    }
  }

  /// A node that starts on earlier data answers before it has opened that.
  public void awaitOpen() throws IOException, InterruptedException {
    Request.get("/_cluster/health/" + name + "?wait_for_status=green&timeout=120s").sendTo(server);
  }

  private JsonNode post(String action, String body) throws IOException, InterruptedException {
    return Request.json("POST", "/" + name + "/" + action, body).sendTo(server);
  }
}
