package dev.waymark.e2e.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedPlatform.class)
class DirectoryTest {
  private static final Duration PROMISED = Duration.ofSeconds(5);

  @RepeatedTest(5)
  void aNewSiteKeyAndRoleWorkOnTheVeryNextRequest(Platform platform) {
    Site site = platform.newSite();
    assertThat(site.scores("")).isEmpty();

    Platform.Member member = platform.newMember(site.name(), "viewer");
    member.client().delete(site.at("/api/v1/queries?q=x")).problem(403);
    platform
        .admin()
        .put(
            "/api/v1/sites/" + site.name() + "/members/" + member.userId(),
            Map.of("role", "editor"))
        .expect(204);
    member.client().delete(site.at("/api/v1/queries?q=x")).expect(204);

    platform.admin().patch("/api/v1/users/" + member.userId(), Map.of("admin", true)).expect(200);
    member.client().get("/api/v1/queries").expect(200);
  }

  @Test
  void aRevokedKeyRoleOrUserStopsWorking(Platform platform, Site site) {
    List<Platform.Member> members =
        Stream.generate(() -> platform.newMember(site.name(), "viewer")).limit(3).toList();
    members.forEach(member -> member.client().get(site.at("/api/v1/queries")).expect(200));

    platform.admin().delete("/api/v1/keys/" + members.get(0).keyId()).expect(204);
    platform.admin().delete("/api/v1/users/" + members.get(1).userId()).expect(204);
    platform
        .admin()
        .delete("/api/v1/sites/" + site.name() + "/members/" + members.get(2).userId())
        .expect(204);

    await()
        .atMost(PROMISED)
        .untilAsserted(() ->
            assertThat(
                    members.stream()
                        .map(member -> member.client().get(site.at("/api/v1/queries")).status()))
                .containsExactly(401, 401, 403));
  }

  @Test
  void sitesKeepTheirQueriesAndJobsApart(Site one, Site other) {
    one.importQueries("ferry one");
    other.importQueries("ferry other");
    String job =
        one.editor()
            .with("Prefer", "respond-async")
            .upload(one.at("/api/v1/queries/import"), "query\nbus".getBytes(UTF_8))
            .expect(202)
            .json()
            .required("id")
            .asString();

    assertThat(one.suggest("f")).containsExactly("ferry one");
    assertThat(other.suggest("f")).containsExactly("ferry other");
    other.editor().get(other.at("/api/v1/queries/import/" + job)).problem(404);
  }

  @Test
  void anUnknownOrContradictorySiteIsExplained(Site site) {
    assertThat(site.visitor().get("/api/v1/suggest?site=nowhere").problem(404)).contains("nowhere");
    assertThat(
            site.visitor()
                .post("/api/v1/searches", Map.of("q", "x", "site", "nowhere"))
                .problem(404))
        .contains("nowhere");
    assertThat(
            site.visitor()
                .post(site.at("/api/v1/searches"), Map.of("q", "x", "site", "default"))
                .problem(400))
        .contains("site differs");
  }
}
