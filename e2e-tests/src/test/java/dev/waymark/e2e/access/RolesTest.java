package dev.waymark.e2e.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Contract;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.local.Part;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// Tries every route with every kind of caller. The routes are found, not listed: a new one is
/// tried by itself, and fails here until its rule is stated.
@ExtendWith(SharedPlatform.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RolesTest {
  enum Who {
    NO_KEY,
    WRONG_KEY,
    OTHER_SITES_EDITOR,
    VIEWER,
    CONTRIBUTOR,
    EDITOR,
    ADMIN
  }

  private static final Set<Who> WITH_A_KEY = EnumSet.range(Who.OTHER_SITES_EDITOR, Who.ADMIN);

  /// Who may call a route of each `x-role`.
  private static final Map<String, Set<Who>> ROLES =
      Map.of(
          "anyone",
          EnumSet.complementOf(EnumSet.of(Who.WRONG_KEY)),
          "member",
          EnumSet.range(Who.VIEWER, Who.ADMIN),
          "viewer",
          EnumSet.of(Who.VIEWER, Who.EDITOR, Who.ADMIN),
          "contributor",
          EnumSet.of(Who.CONTRIBUTOR, Who.EDITOR, Who.ADMIN),
          "editor",
          EnumSet.of(Who.EDITOR, Who.ADMIN),
          "admin",
          EnumSet.of(Who.ADMIN));

  /// A route for any `user` decides by itself. Its path names the site, or someone else's user or
  /// key, so it is for admins alone unless it is listed here.
  private static final Map<String, Set<Who>> OWN_RULES =
      Map.of(
          "GET /api/v1/me", WITH_A_KEY,
          "GET /api/v1/sites", WITH_A_KEY,
          "GET /api/v1/sites/{name}", EnumSet.range(Who.VIEWER, Who.ADMIN));

  private final Map<Who, Client> clients = new EnumMap<>(Who.class);
  private Platform platform;
  private Site site;
  private String propertyId;
  private Platform.Member bystander;

  @BeforeAll
  void meetEveryone(Platform shared) {
    platform = shared;
    site = platform.newSite();
    propertyId = site.propertyId();
    bystander = platform.newMember(site.name(), "viewer");
    clients.putAll(
        Map.of(
            Who.NO_KEY,
            platform.visitor(),
            Who.WRONG_KEY,
            platform.visitor().withKey("wrong"),
            Who.OTHER_SITES_EDITOR,
            platform.newSite().editor(),
            Who.VIEWER,
            platform.newMember(site.name(), "viewer").client(),
            Who.CONTRIBUTOR,
            platform.newMember(site.name(), "contributor").client(),
            Who.EDITOR,
            site.editor(),
            Who.ADMIN,
            platform.admin()));
  }

  List<Contract.Operation> operations() {
    return Contract.operations();
  }

  @Test
  void theControllersAndTheDescriptionStateTheSameRoutesAndRoles() throws IOException {
    List<String> described =
        operations().stream()
            .filter(operation -> !operation.description().has("x-lean"))
            .map(operation -> operation + " for " + operation.role())
            .toList();

    assertThat(
            DeclaredRoutes.find().stream()
                .filter(route -> !route.role().equals("service"))
                .map(Object::toString))
        .hasSizeGreaterThan(20)
        .containsExactlyInAnyOrderElementsOf(described);
  }

  @ParameterizedTest
  @MethodSource("operations")
  void onlyThoseWithTheRoleGetThrough(Contract.Operation operation) {
    Set<Who> allowed =
        operation.role().equals("user")
            ? OWN_RULES.getOrDefault(operation.toString(), Set.of(Who.ADMIN))
            : ROLES.get(operation.role());
    for (Who who : Who.values()) {
      // An admin's deletions would succeed, so they get things that do not exist.
      boolean harmless = who == Who.ADMIN && operation.method().equals("DELETE");
      Answer answer =
          clients
              .get(who)
              .callBlindly(
                  operation.method(),
                  site.at(fillIn(operation.path().replace("{propertyId}", propertyId), harmless)));
      if (allowed.contains(who)) {
        assertThat(answer.status())
            .as("%s got %s", who, answer.body())
            .isNotIn(401, 403, 405)
            .isLessThan(500);
      } else {
        assertThat(answer.status())
            .as("%s got %s", who, answer.body())
            .isEqualTo(WITH_A_KEY.contains(who) ? 403 : 401);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("operations")
  void aRoleOnOneSiteDoesNotReachTheDefaultSiteByLeavingTheSiteOut(Contract.Operation operation) {
    Answer answer =
        site.editor()
            .callBlindly(
                operation.method(),
                fillIn(
                        operation
                            .path()
                            .replace("{propertyId}", platform.defaultSite().propertyId()),
                        false)
                    + "?q=x");

    assertThat(answer.status() == 403)
        .as(answer.body())
        .isEqualTo(
            !operation.role().equals("anyone") && !OWN_RULES.containsKey(operation.toString()));
  }

  @Test
  void aServiceReachedDirectlyGivesNothingEvenForTheAdminKeyOrAForgedIdentity() throws IOException {
    var routes = new ArrayList<>(DeclaredRoutes.find());
    operations().stream()
        .filter(operation -> operation.description().has("x-lean"))
        .forEach(lean ->
            routes.add(
                new DeclaredRoutes.Route(
                    lean.description().required("x-service").asString(),
                    "POST",
                    "/internal/v1/lean/" + lean.description().required("operationId").asString(),
                    "service")));
    routes.removeIf(route -> route.service().equals("gateway"));

    assertThat(routes)
        .allSatisfy(route -> {
          Part instance =
              platform.launched().parts().stream()
                  .filter(part -> part.name().startsWith(route.service()))
                  .findFirst()
                  .orElseThrow();
          var direct = new Client(URI.create("http://" + instance.address()), Map.of());
          for (Client client :
              List.of(
                  direct,
                  direct.withKey(platform.launched().adminKey()),
                  forge(direct, "USER"),
                  forge(direct, "SERVICE"))) {
            assertThat(client.callBlindly(route.method(), fillIn(route.path(), false)).status())
                .isEqualTo(401);
          }
        });
  }

  @Test
  void theGatewayIgnoresAForgedIdentityAndHidesInternalRoutes() throws IOException {
    forge(platform.visitor(), "USER").get("/api/v1/users").problem(401);
    forge(site.editor(), "USER").get("/api/v1/users").problem(403);
    assertThat(DeclaredRoutes.find())
        .filteredOn(route -> route.role().equals("service"))
        .isNotEmpty()
        .allSatisfy(
            route -> platform.admin().callBlindly(route.method(), route.path()).problem(404));
  }

  private static Client forge(Client client, String kind) {
    return client.with(
        "Waymark-Caller", kind + ".0.0." + Instant.now().getEpochSecond() + "." + "A".repeat(43));
  }

  private String fillIn(String path, boolean withNothing) {
    String real =
        path.replace("/sites/{name}", "/sites/" + site.name())
            .replace("/keys/{id}", "/keys/" + bystander.keyId())
            .replace("/users/{id}", "/users/" + bystander.userId())
            .replace("{userId}", bystander.userId());
    return (withNothing ? path : real).replaceAll("\\{\\w+}", "999999999");
  }
}
