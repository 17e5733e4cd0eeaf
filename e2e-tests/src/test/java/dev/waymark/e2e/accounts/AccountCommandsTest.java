package dev.waymark.e2e.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.launcher.harness.CommandResult;
import dev.waymark.launcher.harness.Launcher;
import java.io.IOException;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(SharedPlatform.class)
class AccountCommandsTest {
  private final String url;
  private final Launcher operator;
  private final String name = "commands-" + UUID.randomUUID();

  AccountCommandsTest(Platform platform) {
    url = platform.launched().url().toString();
    operator = platform.launched().launcher();
  }

  @Test
  void aUserIsGivenARoleAndAKeyAndLosesThem() throws Exception {
    succeed(operator, "sites", "create", name);
    String user =
        json(
                operator,
                "users",
                "create",
                "Ada Lovelace",
                name + "@example.com",
                "--phone",
                "030 1234")
            .get("id")
            .asString();
    succeed(operator, "members", "set", user, "editor", "--site", name);
    assertThat(
            succeed(operator, "members", "list", "--site", name)
                .lines()
                .map(line -> line.split(" {2,}", -1)))
        .containsExactly(
            new String[] {"USER ID", "NAME", "EMAIL", "ROLE"},
            new String[] {user, "Ada Lovelace", name + "@example.com", "editor"});

    Launcher ada = operator.with("WAYMARK_KEY", succeed(operator, "keys", "create", user).strip());
    assertThat(succeed(ada, "users", "show")).contains(name + "=editor");
    assertThat(json(ada, "sites", "list").findValuesAsString("name")).containsExactly(name);
    assertThat(fail(ada, "users", "list")).contains("needs the role admin");

    String spare = json(ada, "keys", "create", "--name", "spare").get("id").asString();
    succeed(ada, "keys", "change", spare, "--name", "laptop");
    assertThat(succeed(ada, "keys", "list")).contains("laptop").doesNotContain("wmk_");
    succeed(ada, "keys", "delete", spare);
    assertThat(fail(operator, "keys", "show", spare)).contains("There is no key");

    succeed(operator, "members", "delete", user, "--site", name);
    assertThat(fail(operator, "members", "show", user, "--site", name)).contains("has no member");
    succeed(operator, "users", "delete", user);
    assertThat(fail(ada, "users", "show")).contains("The key is not valid");
  }

  @Test
  void aChangeToAUserKeepsWhatItDoesNotName() throws Exception {
    String user =
        json(
                operator,
                "users",
                "create",
                "Ada",
                name + "@example.com",
                "--admin",
                "--phone",
                "030 1234")
            .get("id")
            .asString();
    JsonNode changed = json(operator, "users", "change", user, "--phone", "");
    assertThat(changed.has("phone")).isFalse();
    assertThat(changed.get("admin").asBoolean()).isTrue();
    assertThat(json(operator, "users", "change", user, "--no-admin"))
        .isEqualTo(changed.asObject().put("admin", false));
  }

  @Test
  void aSiteIsConfiguredClearedAndDeletedOnlyOnPurpose() throws Exception {
    String shown =
        succeed(
            operator,
            "sites",
            "create",
            name,
            "--currency",
            "eur",
            "--origins",
            "https://a.example/,https://b.example",
            "--currency-rates",
            "USD=0.9,GBP=1.2",
            "--retention-days",
            "30");
    assertThat(shown.replaceAll(" +", " ").lines())
        .contains(
            "currency EUR",
            "origins https://a.example,https://b.example",
            "currencyRates GBP=1.2,USD=0.9",
            "retentionDays 30");

    JsonNode cleared =
        json(
            operator,
            "sites",
            "change",
            name,
            "--origins",
            "",
            "--currency-rates",
            "",
            "--retention-days",
            "forever");
    assertThat(
            cleared
                .deepCopy()
                .asObject()
                .retain("currency", "origins", "currencyRates", "retentionDays"))
        .hasToString("{\"currency\":\"EUR\",\"origins\":[],\"currencyRates\":{}}");
    assertThat(json(operator, "sites", "replace-secret", name).get("apiSecret"))
        .isNotEqualTo(cleared.get("apiSecret"));
    assertThat(fail(operator, "sites", "change", name, "--retention-days", "long"))
        .contains("retentionDays must be a whole number");

    assertThat(fail(operator, "sites", "delete", name)).contains("--yes");
    succeed(operator, "sites", "delete", name, "--yes");
    assertThat(fail(operator, "sites", "show", name)).contains("There is no site");
  }

  @Test
  void theOperatorIsToldToNameAKeysHolder() throws Exception {
    assertThat(fail(operator, "keys", "create")).contains("belongs to no user");
  }

  private JsonNode json(Launcher launcher, String... arguments)
      throws IOException, InterruptedException {
    return JsonMapper.shared().readTree(succeed(launcher, append(arguments, "--json")));
  }

  private String succeed(Launcher launcher, String... arguments)
      throws IOException, InterruptedException {
    CommandResult result = launcher.run(append(arguments, "--url", url));
    assertThat(result.status()).as(result.errors()).isZero();
    return result.output();
  }

  private String fail(Launcher launcher, String... arguments)
      throws IOException, InterruptedException {
    CommandResult result = launcher.run(append(arguments, "--url", url));
    assertThat(result.status()).as(result.output()).isOne();
    return result.errors();
  }

  private static String[] append(String[] arguments, String... more) {
    return Stream.concat(Stream.of(arguments), Stream.of(more)).toArray(String[]::new);
  }
}
