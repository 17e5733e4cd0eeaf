package dev.waymark.e2e.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.e2e.support.Client;
import java.time.Duration;
import java.time.LocalDate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/// Version n adds 10^n to a score, so that a lost or doubled import gives a sum that none should.
record Queries(Client admin, OwnSite site, LocalDate day) implements Product {

  @Override
  public Duration freshness() {
    return Duration.ofSeconds(10);
  }

  @Override
  public void write(int item, int version) {
    add(item, Math.powExact(10, version));
  }

  void add(int item, int count) {
    String file = "query,count,date\n%s,%d,%s".formatted(textOf(item), count, day);
    Refusal.unless(
        () -> admin.upload(site.at("/api/v1/queries/import"), file.getBytes(UTF_8)), 200);
  }

  @Override
  public void delete(int item) {
    Refusal.unless(() -> admin.delete(site.at("/api/v1/queries?q=" + textOf(item))), 204);
  }

  @Override
  public String valueOf(int version) {
    return "1".repeat(version) + "0";
  }

  /// A run may cross midnight, at which scores decay.
  @Override
  public String read(int item) {
    return History.oneOf(
        scoresOf(item)
            .map(score ->
                ""
                    + Math.round(
                        Math.abs(score - Math.round(score)) < 1e-3 && Math.round(score) % 10 == 0
                            ? score
                            : score * 1.2))
            .toList());
  }

  Stream<Double> scoresOf(int item) {
    return Refusal.unless(() -> admin.get(site.at("/api/v1/queries?prefix=" + textOf(item))), 200)
        .json()
        .findValues("score")
        .stream()
        .map(JsonNode::asDouble);
  }

  /// The first three letters choose the bucket.
  static String textOf(int item) {
    return new StringBuilder("%06d".formatted(item)).reverse().toString();
  }
}
