package dev.waymark.e2e.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/// Accounts as the rest of the platform sees them. account-service's own tests cover each field.
@ExtendWith(SharedPlatform.class)
class AccountsTest {
  private final Client admin;
  private final Client visitor;
  private final String name = "accounts-" + UUID.randomUUID();
  private final String site = "/api/v1/sites/" + name;

  AccountsTest(Platform platform) {
    admin = platform.admin();
    visitor = platform.visitor();
  }

  @Test
  void aNewSiteKeyAndRoleEachWorkOnTheNextRequest() {
    String suggest = "/api/v1/suggest?q=a&site=" + name;
    String scores = "/api/v1/queries?prefix=a&site=" + name;
    visitor.get(suggest).problem(404);
    admin.post("/api/v1/sites", Map.of("name", name)).expect(201);
    visitor.get(suggest).expect(200);

    String user = newUser();
    Client ada = clientOf(user);
    assertThat(ada.get("/api/v1/me").expect(200).json().get("id").asString()).isEqualTo(user);

    ada.get(scores).problem(403);
    admin.put(site + "/members/" + user, Map.of("role", "viewer")).expect(204);
    ada.get(scores).expect(200);

    ada.get("/api/v1/users").problem(403);
    admin.patch("/api/v1/users/" + user, Map.of("admin", true)).expect(200);
    ada.get("/api/v1/users").expect(200);
  }

  @Test
  void aUserManagesTheirOwnRecordAndKeys() {
    String id = newUser();
    String user = "/api/v1/users/" + id;
    Client ada = clientOf(id);
    JsonNode changed = ada.patch(user, Map.of("phone", "+44 20 7946 0000")).expect(200).json();
    assertThat(ada.put(user, changed).expect(200).json())
        .isEqualTo(ada.get(user).expect(200).json())
        .isEqualTo(changed);

    String key = ada.post(user + "/keys", Map.of("name", "spare")).expect(201).header("Location");
    ada.patch(key, Map.of("name", "laptop")).expect(200);
    ada.put(key, ada.get(key).expect(200).json()).expect(200);
    JsonNode first = ada.get(user + "/keys?limit=1").expect(200).json();
    JsonNode second =
        ada.get(user + "/keys?limit=1&cursor=" + first.get("next").asString()).expect(200).json();
    assertThat(second.findValuesAsString("name")).containsExactly("laptop");
    assertThat(second.has("next")).isFalse();

    clientOf(newUser()).delete(key).problem(403);
    ada.delete(key).expect(204);
    admin.get(key).problem(404);
    admin.delete(user).expect(204);
    ada.get("/api/v1/me").problem(401);
  }

  @Test
  void anAdminManagesASiteAndItsMembers() {
    JsonNode created =
        admin
            .post(
                "/api/v1/sites",
                Map.of(
                    "name",
                    name,
                    "timeZone",
                    "Asia/Tokyo",
                    "currency",
                    "JPY",
                    "shortDomains",
                    List.of(name + ".example"),
                    "keyEvents",
                    List.of("sign_up"),
                    "currencyRates",
                    Map.of("USD", 150.5),
                    "retentionDays",
                    400))
            .expect(201)
            .json();
    assertThat(admin.put(site, created).expect(200).json()).isEqualTo(created);
    assertThat(admin.patch(site, Map.of("timeZone", "Tokyo")).problem(400)).startsWith("timeZone");
    assertThat(admin.post(site + "/secret", Map.of()).expect(200).json().get("apiSecret"))
        .isNotEqualTo(created.get("apiSecret"));

    String user = newUser();
    String member = site + "/members/" + user;
    admin.put(member, Map.of("role", "viewer")).expect(204);
    assertThat(admin.get(site + "/members").expect(200).json().get("items"))
        .containsExactly(admin.get(member).expect(200).json());
    Client ada = clientOf(user);
    assertThat(ada.get("/api/v1/sites").expect(200).json().get("items"))
        .containsExactly(ada.get(site).expect(200).json())
        .containsExactly(created.asObject().without("apiSecret"));

    admin.delete(member).expect(204);
    admin.delete(site).expect(204);
    admin.get(site).problem(404);
  }

  @Test
  void anOriginMatchesWhatABrowserSendsHoweverItWasTyped() {
    admin
        .post(
            "/api/v1/sites",
            Map.of("name", name, "origins", List.of("HTTPS://Bücher.example:443/")))
        .expect(201);
    String suggest = "/api/v1/suggest?q=a&site=" + name;
    visitor.with("Origin", "https://xn--bcher-kva.example").get(suggest).expect(200);
    visitor.with("Origin", "https://other.example").get(suggest).problem(403);
  }

  private String newUser() {
    return admin
        .post("/api/v1/users", Map.of("name", "Ada", "email", UUID.randomUUID() + "@example.com"))
        .expect(201)
        .json()
        .get("id")
        .asString();
  }

  private Client clientOf(String user) {
    return visitor.withKey(
        admin
            .send("POST", "/api/v1/users/" + user + "/keys", HttpRequest.BodyPublishers.noBody())
            .expect(201)
            .json()
            .get("key")
            .asString());
  }
}
