package dev.waymark.e2e.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;

/// One site, as its editor and a visitor use it.
public record Site(String name, Client editor, Client visitor) {
  /// A path with this site in its query string.
  public String at(String path) {
    return path + (path.contains("?") ? "&" : "?") + "site=" + name;
  }

  public String propertyId() {
    return editor.get("/api/v1/sites/" + name).expect(200).json().required("propertyId").asString();
  }

  /// Imports lines of `query,count,date`, of which the last two may be empty or left out.
  public void importQueries(String... lines) {
    String csv = "query,count,date\n" + String.join("\n", lines);
    editor.upload(at("/api/v1/queries/import"), csv.getBytes(UTF_8)).expect(200);
  }

  public List<String> suggest(String prefix) {
    return visitor
        .get(at("/api/v1/suggest?q=" + Client.encode(prefix)))
        .expect(200)
        .json()
        .required("suggestions")
        .findValuesAsString("query");
  }

  /// The top ten with their scores, in order.
  public SequencedMap<String, Double> scores(String prefix) {
    var scores = new LinkedHashMap<String, Double>();
    editor
        .get(at("/api/v1/queries?prefix=" + Client.encode(prefix)))
        .expect(200)
        .json()
        .required("queries")
        .forEach(entry ->
            scores.put(entry.required("query").asString(), entry.required("score").asDouble()));
    return scores;
  }

  /// Counts one search for each of the clients.
  public void search(String query, String... clients) {
    for (String client : clients) {
      editor.post(at("/api/v1/searches"), Map.of("q", query, "clientId", client)).expect(202);
    }
  }
}
