package dev.waymark.e2e.search;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Answer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ConditionFactory;
import tools.jackson.databind.JsonNode;

/// A crawl that has been started. What tells of its outcome waits for its end.
public record Crawl(SiteSearch search, WebServer web, long id) {
  /// Waits for as long as a busy machine may need.
  static ConditionFactory patiently() {
    return await().pollDelay(Duration.ZERO).atMost(Duration.ofMinutes(2));
  }

  JsonNode status() {
    return search.get(path());
  }

  JsonNode end() {
    return patiently()
        .until(this::status, status -> !status.required("state").asString().equals("running"));
  }

  public Crawl done() {
    endedAs("done");
    return this;
  }

  /// Asserts that it failed, and returns why.
  String failure() {
    return endedAs("failed").required("reason").asString();
  }

  JsonNode endedAs(String state) {
    JsonNode end = end();
    assertThat(end.required("state").asString()).as("%s", end).isEqualTo(state);
    return end;
  }

  int count(String name) {
    return end().required(name).asInt();
  }

  List<String> find(String query) {
    return done().search.find(query);
  }

  List<String> indexed() {
    return done().search.indexed();
  }

  List<String> pagesAsked() {
    end();
    return web.pagesAsked();
  }

  /// The reasons, by URL without scheme and host.
  Map<String, String> errors() {
    return problems("error");
  }

  Map<String, String> skipped() {
    return problems("skipped");
  }

  Answer cancel() {
    return search.site().editor().delete(search.site().at(path()));
  }

  /// Starts another crawl of the same server for the same site, once this one is done.
  Crawl again() {
    return done().search.crawl(web);
  }

  private Map<String, String> problems(String kind) {
    end();
    return search.list(path() + "/problems").stream()
        .filter(problem -> problem.required("kind").asString().equals(kind))
        .collect(toMap(SiteSearch::targetOf, problem -> problem.required("reason").asString()));
  }

  private String path() {
    return "/api/v1/crawls/" + id;
  }
}
