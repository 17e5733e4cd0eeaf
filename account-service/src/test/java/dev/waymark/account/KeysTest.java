package dev.waymark.account;

import static dev.waymark.account.Client.ADMIN;
import static dev.waymark.account.Client.newUser;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.web.directory.User;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class KeysTest {
  private final Client ada = newUser();
  private final String keys = ada.path() + "/keys";

  @Test
  void aKeyIsShownOnceAndStoredOnlyAsItsHash() {
    JsonNode created = ada.post(keys, Map.of("name", "deploy")).expect(201);
    String key = created.asObject().remove("key").asString();
    assertThat(key).matches("wmk_[0-9a-f]{64}");
    assertThat(ada.get("/keys/" + created.get("id")).expect(200)).isEqualTo(created);
    assertThat(ada.list(keys, 10)).containsExactly(created);
    String row =
        RunningService.bean(JdbcClient.class)
            .sql("select k::text from api_key k where user_id = ?")
            .param(ada.id())
            .query(String.class)
            .single();
    assertThat(row).contains(User.hashOfKey(key)).doesNotContain(key.substring(4));
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = {"application/json", "text/plain", "application/x-www-form-urlencoded"})
  void aKeyNeedsNoBodyWhateverTheContentTypeSays(String contentType) {
    assertThat(ada.send("POST", "/api/v1" + keys, contentType, "").expect(201).has("name"))
        .isFalse();
  }

  @Test
  void itsHolderRenamesAndRevokesIt() {
    String key = "/keys/" + ada.newKey().get("id");
    ada.patch(key, Map.of("name", "laptop")).expect(200);
    ada.patch(key, Map.of("userId", 0)).refuses(400, "userId");
    assertThat(ada.get(key).expect(200).get("name").asString()).isEqualTo("laptop");
    ada.delete(key).expect(204);
    ADMIN.get(key).expect(404);
  }

  @Test
  void noRaceGivesAUserMoreThanTwentyKeys() {
    assertThat(Race.statuses(25, _ -> ada.post(keys, "{}"))).isEqualTo(Map.of(201, 20L, 409, 5L));
    ada.delete("/keys/" + ada.list(keys, 7).getLast().get("id")).expect(204);
    ada.post(keys, "{}").expect(201);
  }
}
