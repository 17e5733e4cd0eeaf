package dev.waymark.account;

import static dev.waymark.account.Client.ADMIN;
import static dev.waymark.account.Client.newSite;
import static dev.waymark.account.Client.newUser;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.web.directory.User;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class MembersTest {
  private final String site = newSite();
  private final String members = "/sites/" + site + "/members";

  @Test
  void aRoleIsGivenChangedAndTakenAway() {
    Client ada = newUser().join(site, "viewer");
    String member = members + "/" + ada.id();
    assertThat(ada.get("/me").expect(200).get("roles"))
        .hasToString("{\"" + site + "\":\"viewer\"}");

    ada.join(site, "Editor");
    assertThat(ADMIN.get(member).expect(200).get("role").asString()).isEqualTo("editor");

    ADMIN.delete(member).expect(204);
    ADMIN.delete(member).expect(404);
    assertThat(ada.get("/me").expect(200).get("roles")).isEmpty();
    ada.get("/sites/" + site).expect(403);
  }

  @Test
  void membersAreListedPageByPage() {
    List<Long> ids =
        Stream.generate(() -> newUser().join(site, "contributor").id()).limit(5).toList();
    assertThat(ADMIN.list(members, 2)).map(member -> member.get("userId").asLong()).isEqualTo(ids);
  }

  @Test
  void aMemberListsOnlyTheirOwnSites() {
    String other = newSite();
    newSite();
    Client ada = newUser().join(other, "editor").join(site, "viewer");
    List<JsonNode> sites = ada.list("/sites", 1);
    assertThat(sites).map(found -> found.get("name").asString()).containsExactly(site, other);
    assertThat(sites).map(found -> found.has("apiSecret")).containsExactly(false, true);
  }

  @ParameterizedTest
  @CsvSource({"viewer, false", "contributor, false", "editor, true"})
  void onlyEditorsSeeTheSecret(String role, boolean seen) {
    assertThat(newUser().join(site, role).get("/sites/" + site).expect(200).has("apiSecret"))
        .isEqualTo(seen);
  }

  @Test
  void aRoleNeedsAUserASiteAndAKnownName() {
    long id = newUser().id();
    ADMIN.call("PUT", members + "/" + id, Map.of("role", "owner")).refuses(400, "role");
    ADMIN.call("PUT", members + "/" + id, Map.of()).refuses(400, "role");
    ADMIN.call("PUT", members + "/0", Map.of("role", "viewer")).expect(404);
    ADMIN.call("PUT", "/sites/nowhere/members/" + id, Map.of("role", "viewer")).expect(404);
  }

  @Test
  void deletingAUserDeletesTheirKeysAndRoles() {
    Client ada = newUser().join(site, "editor");
    JsonNode key = ada.newKey();
    assertThat(Client.changesAfter("").users())
        .filteredOn(user -> user.id() == ada.id())
        .singleElement()
        .satisfies(user ->
            assertThat(user.keyHashes())
                .containsExactly(User.hashOfKey(key.get("key").asString())));
    ADMIN.delete(ada.path()).expect(204);
    ADMIN.get("/keys/" + key.get("id")).expect(404);
    assertThat(ADMIN.list(members, 10)).isEmpty();
    ada.get("/me").expect(401);
  }
}
