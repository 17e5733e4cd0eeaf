package dev.waymark.account;

import static dev.waymark.account.Client.ADMIN;
import static dev.waymark.account.Client.changesAfter;
import static dev.waymark.account.Client.newSite;
import static dev.waymark.account.Client.newUser;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.account.changes.ChangeLog;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Changes;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.directory.SiteRole;
import dev.waymark.common.web.directory.User;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class FeedTest {
  private final JdbcClient jdbc = RunningService.bean(JdbcClient.class);
  private final String cursor = changesAfter("").cursor();

  /// What a directory would hold.
  private static final class Follower {
    final Map<SiteId, Site> sites = new HashMap<>();
    final Set<SiteId> deletedSites = new HashSet<>();
    final Map<Long, User> users = new HashMap<>();
    String cursor = "";

    Follower poll() {
      Changes changes = changesAfter(cursor);
      assertThat(changes.complete()).isEqualTo(cursor.isEmpty());
      changes.sites().forEach(site -> sites.put(site.id(), site));
      changes.deletedSites().forEach(sites::remove);
      deletedSites.addAll(changes.deletedSites());
      changes.users().forEach(user -> users.put(user.id(), user));
      changes.deletedUsers().forEach(users::remove);
      cursor = changes.cursor();

      assertThat(users.values())
          .flatMap(user -> user.roles().keySet())
          .allMatch(site -> sites.containsKey(new SiteId(site)));
      return this;
    }
  }

  @Test
  void withoutAWriteThereIsNothingNew() {
    ADMIN.post("/sites", Map.of("name", "default")).expect(409);
    assertThat(changesAfter(cursor))
        .isEqualTo(new Changes(cursor, false, List.of(), List.of(), List.of(), List.of()));
  }

  @Test
  void aDeltaHoldsOnlyWhatChanged() {
    String name = newSite();
    Client ada = newUser().join(name, "viewer");
    String hash = User.hashOfKey(ada.newKey().get("key").asString());
    Changes made = changesAfter(cursor);
    assertThat(made.sites()).map(Site::name).containsExactly(name);
    SiteId site = made.sites().getFirst().id();
    assertThat(made.users())
        .containsExactly(
            new User(ada.id(), false, Set.of(hash), Map.of(site.value(), SiteRole.VIEWER)));

    ADMIN.delete("/sites/" + name).expect(204);
    Changes lessSite = changesAfter(made.cursor());
    assertThat(lessSite.deletedSites()).containsExactly(site);
    assertThat(lessSite.users()).containsExactly(new User(ada.id(), false, Set.of(hash), Map.of()));

    ADMIN.delete(ada.path()).expect(204);
    Changes lessUser = changesAfter(lessSite.cursor());
    assertThat(lessUser)
        .isEqualTo(
            new Changes(
                lessUser.cursor(), false, List.of(), List.of(), List.of(), List.of(ada.id())));
    assertThat(changesAfter("").deletedSites()).contains(site);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "\0", "00000000-0000-0000-0000-000000000000"})
  void anUnknownCursorGetsEverything(String unknown) {
    assertThat(changesAfter(unknown)).matches(Changes::complete).isEqualTo(changesAfter(""));
  }

  @Test
  void aCursorFromBeforeARestoreGetsEverythingThoughItsRevisionExistsAgain() {
    newUser();
    String lost = changesAfter(cursor).cursor();
    jdbc.sql("delete from change where cursor = ?").param(lost).update();
    jdbc.sql("select setval('change_revision_seq', last_value - 1) from change_revision_seq")
        .query()
        .singleRow();
    newUser();
    assertThat(changesAfter(lost).complete()).isTrue();
  }

  @Test
  void theLogIsBoundedAndWhoeverFallsOffItGetsEverything() {
    jdbc.sql("insert into change (user_id) select null from generate_series(1, 10000)").update();
    newUser();
    assertThat(jdbc.sql("select count(*) from change").query(Long.class).single())
        .isEqualTo(10_001);
    assertThat(changesAfter(cursor).complete()).isTrue();
  }

  /// The way to lose a change: a later revision commits first, and a poll moves past the earlier.
  @Test
  void noWriteOvertakesASlowOne() {
    long slowUser = newUser().id();
    Follower follower = new Follower().poll();
    var overtaking = new AtomicReference<CompletableFuture<Client>>();
    RunningService.bean(ChangeLog.class)
        .run(change -> {
          jdbc.sql("update user_account set admin = true where id = ?").param(slowUser).update();
          change.user(slowUser);
          overtaking.set(CompletableFuture.supplyAsync(Client::newUser));
          await().until(() -> overtaking.get().isDone() || someoneWaitsForALock());
          follower.poll();
        });
    long fastUser = overtaking.get().join().id();
    assertThat(follower.poll().users).containsKey(fastUser);
    assertThat(follower.users.get(slowUser).admin()).isTrue();
  }

  @Test
  void aPollDoesNotSeeWhatCommitsBetweenItsQueries() {
    long user = newUser().id();
    Changes before = changesAfter("");
    CompletableFuture<Changes> interrupted =
        RunningService.bean(ChangeLog.class)
            .write(change -> {
              jdbc.sql("lock table user_account").update();
              jdbc.sql("update user_account set admin = true where id = ?").param(user).update();
              change.user(user);
              var poll = CompletableFuture.supplyAsync(() -> changesAfter(""));
              await().until(this::someoneWaitsForALock);
              return poll;
            });
    assertThat(interrupted.join().users()).hasSameElementsAs(before.users());
    assertThat(changesAfter(interrupted.join().cursor()).users())
        .map(User::id)
        .containsExactly(user);
  }

  private boolean someoneWaitsForALock() {
    return jdbc.sql("select exists (select from pg_locks where not granted)")
        .query(Boolean.class)
        .single();
  }

  @Test
  void aFollowerOfConcurrentWritesEndsWithWhatIsStored() {
    Follower follower = new Follower().poll();
    var writing = CompletableFuture.supplyAsync(() -> Race.statuses(6, FeedTest::writeAtRandom));
    while (!writing.isDone()) {
      follower.poll();
    }
    assertThat(writing.join()).containsOnlyKeys(200);
    assertThat(follower.poll()).usingRecursiveComparison().isEqualTo(new Follower().poll());
  }

  private static Client.Answer writeAtRandom(int seed) {
    var random = new Random(seed);
    for (int round = 0; round < 10; round++) {
      String site = newSite();
      Client user = newUser().join(site, "editor");
      JsonNode key = user.newKey();
      Client.Answer last =
          switch (random.nextInt(6)) {
            case 0 -> ADMIN.delete("/sites/" + site);
            case 1 -> ADMIN.delete(user.path());
            case 2 -> ADMIN.delete("/keys/" + key.get("id"));
            case 3 -> ADMIN.delete("/sites/" + site + "/members/" + user.id());
            case 4 -> ADMIN.patch(user.path(), Map.of("admin", true));
            default ->
                ADMIN.patch("/sites/" + site, Map.of("origins", List.of("https://a.example")));
          };
      assertThat(last.status()).isIn(200, 204);
    }
    return ADMIN.get("/me");
  }

  @Test
  void notEvenAnAdminReadsTheFeed() {
    ADMIN.send("POST", Changes.PATH, null, "").expect(403);
  }
}
