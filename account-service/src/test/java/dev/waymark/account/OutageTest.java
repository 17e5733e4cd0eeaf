package dev.waymark.account;

import static dev.waymark.account.Client.ADMIN;
import static dev.waymark.account.Client.changesAfter;
import static dev.waymark.account.Client.newSite;
import static dev.waymark.account.Client.newUser;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.common.web.directory.Changes;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.reactive.result.method.annotation.RequestMappingHandlerMapping;

class OutageTest {
  @Test
  void whilePostgresIsDownEveryRouteSaysSoAndAfterwardsNothingIsLost() {
    String site = newSite();
    Client ada = newUser().join(site, "editor");
    ada.get("/me").expect(200); // The directory knows her now, so it is not what refuses her.
    Changes before = changesAfter("");
    var routes =
        RunningService.bean(RequestMappingHandlerMapping.class).getHandlerMethods().keySet();
    List<Supplier<Client.Answer>> requests =
        new ArrayList<>(List.of(() -> Client.poll(before.cursor())));
    for (var route : routes) {
      String path = route.getPatternsCondition().getPatterns().iterator().next().getPatternString();
      if (!path.startsWith("/internal/")) {
        String filled =
            path.replace("{name}", site).replaceAll("\\{\\w+}", Long.toString(ada.id()));
        String body =
            switch (path) {
              case "/api/v1/users" -> "{\"name\":\"A\",\"email\":\"a@outage.example\"}";
              case "/api/v1/sites" -> "{\"name\":\"outage\"}";
              case "/api/v1/blocklist" ->
                  route.getMethodsCondition().getMethods().contains(RequestMethod.PATCH)
                      ? "{\"add\":[]}"
                      : "{\"terms\":[]}";
              default -> "{\"role\":\"viewer\"}";
            };
        route
            .getMethodsCondition()
            .getMethods()
            .forEach(method ->
                requests.add(() -> ADMIN.send(method.name(), filled, "application/json", body)));
      }
    }

    TestServer postgres = RunningService.SERVERS.get(ServerKind.POSTGRES);
    postgres.suspend();
    try {
      assertThat(Race.statuses(requests.size(), index -> requests.get(index).get()))
          .isEqualTo(Map.of(503, (long) requests.size()));
      assertThat(ada.get("/me").expect(503).get("detail").asString())
          .contains("PostgreSQL is unavailable");
    } finally {
      postgres.start();
    }

    await().atMost(Duration.ofSeconds(30)).until(() -> Client.poll("").status() == 200);
    assertThat(requests).hasSizeGreaterThan(20);
    assertThat(changesAfter("")).isEqualTo(before);
    ada.newKey();
  }
}
