package dev.waymark.account;

import static dev.waymark.account.Client.ADMIN;
import static dev.waymark.account.Client.newUser;
import static dev.waymark.account.Client.unique;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class UsersTest {
  @Test
  void aUserIsTidiedStoredAndReadBack() {
    String local = unique("Zoë");
    JsonNode created =
        ADMIN
            .post(
                "/users",
                Map.of(
                    "name",
                    " Zoë 🧭 '; -- ",
                    "email",
                    local + "@Example.COM",
                    "phone",
                    "+44 (20) 7946-0000"))
            .expect(201);
    assertThat(created.get("name").asString()).isEqualTo("Zoë 🧭 '; --");
    assertThat(created.get("email").asString()).isEqualTo(local + "@example.com");
    assertThat(created.get("admin").asBoolean()).isFalse();
    assertThat(ADMIN.get("/users/" + created.get("id")).expect(200)).isEqualTo(created);
  }

  @Test
  void aChangeKeepsWhatItLeavesOutAndClearsWhatIsNull() {
    Client ada = newUser();
    ada.patch(ada.path(), Map.of("phone", "030 1234")).expect(200);
    assertThat(ada.patch(ada.path(), Map.of("name", "Ada L.")).expect(200).get("phone").asString())
        .isEqualTo("030 1234");
    ada.patch(ada.path(), "{\"phone\":null}").expect(200);
    JsonNode now = ada.get(ada.path()).expect(200);
    assertThat(now.has("phone")).isFalse();
    assertThat(now.get("name").asString()).isEqualTo("Ada L.");
  }

  @Test
  void whatWasReadCanBeSentBackButItsIdCannotChange() {
    Client ada = newUser();
    ObjectNode user = ada.get(ada.path()).expect(200).asObject().put("name", "Countess");
    assertThat(ada.call("PUT", ada.path(), user).expect(200)).isEqualTo(user);
    ada.call("PUT", ada.path(), user.put("id", 0).put("name", "Lost")).refuses(400, "id");
    assertThat(ada.get(ada.path()).expect(200).get("name").asString()).isEqualTo("Countess");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"email":"a@b.example"}                                | name
          {"name":"A"}                                           | email
          {"name":" ","email":"a@b.example"}                     | name
          {"name":null,"email":"a@b.example"}                    | name
          {"name":7,"email":"a@b.example"}                       | name
          {"name":"A\\u0000B","email":"a@b.example"}              | name
          {"name":"A\\ud800B","email":"a@b.example"}             | name
          {"name":"A","email":"nobody"}                          | email
          {"name":"A","email":"a b@c.example"}                   | email
          {"name":"A","email":"a@b..example"}                    | email
          {"name":"A","email":"a@b.example","phone":"call me"}   | phone
          {"name":"A","email":"a@b.example","admin":"true"}      | admin
          {"name":"A","email":"a@b.example","id":7}              | id
          {"name":"A","email":"a@b.example","mail":"x"}          | mail
          {"name":"A","name":"B","email":"a@b.example"}          | body
          {"name":                                               | body
          []                                                     | body
          null                                                   | body
          ''                                                     | body
          """)
  void anInvalidUserIsRefusedByItsField(String body, String field) {
    ADMIN.post("/users", body).refuses(400, field);
  }

  @Test
  void anOverlongNameIsRefused() {
    Client ada = newUser();
    ada.patch(ada.path(), Map.of("name", "🧭".repeat(200))).expect(200);
    ada.patch(ada.path(), Map.of("name", "a".repeat(201))).refuses(400, "name");
  }

  @Test
  void anAddressHasOneUserHoweverManyRaceForIt() {
    String email = unique("race") + "@example.com";
    assertThat(Race.statuses(12, _ -> ADMIN.post("/users", Map.of("name", "R", "email", email))))
        .isEqualTo(Map.of(201, 1L, 409, 11L));
    Client other = newUser();
    other
        .patch(other.path(), Map.of("email", email.toUpperCase(Locale.ROOT)))
        .refuses(409, "email");
  }

  @Test
  void onlyAnAdminMakesAnAdmin() {
    Client ada = newUser();
    ada.patch(ada.path(), Map.of("admin", true)).expect(403);
    ada.get("/users").expect(403);
    ADMIN.patch(ada.path(), Map.of("admin", true)).expect(200);
    ada.get("/users").expect(200);
    ada.patch(newUser().path(), Map.of("admin", true)).expect(200);
  }

  @Test
  void aRefusalDoesNotTellWhetherTheOtherUserOrKeyExists() {
    Client ada = newUser();
    Client bob = newUser();
    Map<String, String> pairs =
        Map.of(bob.path(), "/users/999999", "/keys/" + bob.newKey().get("id"), "/keys/999999");
    pairs.forEach((real, missing) -> {
      assertThat(ada.get(real).expect(403)).isEqualTo(ada.get(missing).expect(403));
      assertThat(ada.patch(real, "{}").expect(403)).isEqualTo(ada.patch(missing, "{}").expect(403));
      assertThat(ada.delete(real).expect(403)).isEqualTo(ada.delete(missing).expect(403));
      ADMIN.get(missing).expect(404);
    });
    for (String method : List.of("GET", "POST")) {
      assertThat(ada.call(method, bob.path() + "/keys", null).expect(403))
          .isEqualTo(ada.call(method, "/users/999999/keys", null).expect(403));
    }
  }

  @Test
  void pagesCoverEveryUserOnceInOrder() {
    List<Long> made = Stream.generate(() -> newUser().id()).limit(5).toList();
    assertThat(ADMIN.list("/users", 3).stream().map(user -> user.get("id").asLong()).toList())
        .isSorted()
        .doesNotHaveDuplicates()
        .containsAll(made);
  }

  @ParameterizedTest
  @CsvSource({
    "/users?limit=0, limit",
    "/users?limit=1001, limit",
    "/sites?limit=many, limit",
    "/users?cursor=%00, cursor",
    "/users?cursor=99999999999999999999, cursor",
    "/users/ada, id",
    "/keys/99999999999999999999, id"
  })
  void anInvalidParameterIsRefusedByName(String path, String field) {
    ADMIN.get(path).refuses(400, field);
  }

  @Test
  void theOperatorIsAnAdminWithoutARecord() {
    assertThat(ADMIN.get("/me").expect(200))
        .hasToString("{\"id\":0,\"name\":\"operator\",\"admin\":true,\"roles\":{}}");
    ADMIN.post("/users/0/keys", "{}").expect(404);
  }
}
