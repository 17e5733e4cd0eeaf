package dev.waymark.e2e.faults;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import java.time.Duration;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/// A key works or does not, whatever its version, which is its name.
record Keys(Client admin, Map<Integer, JsonNode> keys) implements Product {

  @Override
  public Duration freshness() {
    return Duration.ofSeconds(5);
  }

  @Override
  public boolean isRepeatable(int version) {
    return version > 1;
  }

  @Override
  public void write(int item, int version) {
    Map<String, String> fields = Map.of("name", "v" + version);
    if (version == 1) {
      Map<String, String> holder =
          Map.of("name", "holder", "email", "item" + item + "@example.com");
      JsonNode user = Refusal.unless(() -> admin.post("/api/v1/users", holder), 201).json();
      keys.put(
          item,
          Refusal.unless(
                  () ->
                      admin.post(
                          "/api/v1/users/" + user.required("id").asString() + "/keys", fields),
                  201)
              .json());
    } else {
      Refusal.unless(() -> admin.patch(pathOf(item), fields), 200);
    }
  }

  @Override
  public void delete(int item) {
    Refusal.unless(() -> admin.delete(pathOf(item)), 204, 404);
  }

  @Override
  public String valueOf(int version) {
    return "works";
  }

  @Override
  public String read(int item) {
    if (!keys.containsKey(item)) {
      return History.NOTHING;
    }
    Answer answer =
        Refusal.unless(
            () -> admin.withKey(keys.get(item).required("key").asString()).get("/api/v1/me"),
            200,
            401);
    return answer.status() == 200 ? "works" : History.NOTHING;
  }

  private String pathOf(int item) {
    return "/api/v1/keys/" + keys.get(item).required("id").asString();
  }
}
