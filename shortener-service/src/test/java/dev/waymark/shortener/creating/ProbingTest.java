package dev.waymark.shortener.creating;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.waymark.common.site.SiteId;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import dev.waymark.shortener.links.Address;
import dev.waymark.shortener.links.Content;
import dev.waymark.shortener.links.Link;
import dev.waymark.shortener.links.ShortCode;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

/// On a real PostgreSQL, with hashes so weak that most URLs collide.
class ProbingTest {
  @AutoClose private static TestServers servers;
  @AutoClose private static HikariDataSource database;
  private static JdbcClient jdbc;

  @BeforeAll
  static void startPostgres(@TempDir Path folder) {
    servers = TestServers.start(folder, ServerKind.POSTGRES);
    database = new HikariDataSource();
    database.setJdbcUrl(servers.settings().get("spring.datasource.url"));
    database.setUsername(servers.settings().get("spring.datasource.username"));
    database.setPassword(servers.settings().get("spring.datasource.password"));
    Flyway.configure().dataSource(database).load().migrate();
    jdbc = JdbcClient.create(database);
  }

  @BeforeEach
  void empty() {
    jdbc.sql("truncate link").update();
  }

  @Test
  void whenTwoUrlsCollideAndTheFirstIsDeletedTheSecondKeepsItsCode() {
    Probing probing = probing(1);
    Link first = linkOf(probing.place(List.of(draft(1, 1, 1))).getFirst());
    Link second = linkOf(probing.place(List.of(draft(1, 1, 2))).getFirst());

    delete(first);

    assertThat(second.address()).isNotEqualTo(first.address());
    assertThat(probing.place(List.of(draft(1, 1, 2)))).containsExactly(new Placement.Found(second));
    assertThat(linkOf(probing.place(List.of(draft(1, 1, 1))).getFirst()).address())
        .isNotIn(first.address(), second.address());
  }

  @Test
  void itBehavesAsAMapFromSiteOwnerAndUrlToACodeThatIsNeverUsedAgain() {
    var random = new Random(1);
    Probing probing = probing(3);
    var model = new LinkedHashMap<Draft, Link>();
    var everUsed = new HashSet<ShortCode>();
    for (int round = 0; round < 60; round++) {
      List<Draft> drafts =
          Stream.generate(() -> draft(1 + random.nextInt(2), random.nextInt(2), random.nextInt(8)))
              .limit(1 + random.nextInt(8))
              .toList();
      List<Placement> placements = probing.place(drafts);
      for (int i = 0; i < drafts.size(); i++) {
        Draft draft = drafts.get(i);
        Link link = linkOf(placements.get(i));
        assertThat(List.of(link.address().site(), link.owner(), link.content()))
            .isEqualTo(List.of(draft.site(), draft.owner(), draft.content()));
        assertThat(everUsed.add(link.address().code())).isEqualTo(!model.containsKey(draft));
        assertThat(model.computeIfAbsent(draft, _ -> link)).isEqualTo(link);
      }
      assertThat(jdbc.sql("select count(*) from link").query(Integer.class).single())
          .isEqualTo(everUsed.size());
      delete(model.remove(List.copyOf(model.keySet()).get(random.nextInt(model.size()))));
    }
  }

  @Test
  void racingInstancesAgreeOnEveryCodeAndMakeEachLinkOnce() throws Exception {
    List<Draft> drafts = IntStream.range(0, 25).mapToObj(url -> draft(1, 1, url)).toList();
    var all = new ArrayList<Placement>();
    try (var instances = Executors.newVirtualThreadPerTaskExecutor()) {
      List<Callable<List<Placement>>> work =
          List.of(
              () -> probing(2).place(drafts),
              () -> probing(2).place(drafts.reversed()),
              () -> probing(2).place(drafts));
      for (var placed : instances.invokeAll(work)) {
        all.addAll(placed.get());
      }
    }

    assertThat(all.stream().map(ProbingTest::linkOf).distinct()).hasSize(25);
    assertThat(all).filteredOn(Placement.Made.class::isInstance).hasSize(25);
  }

  /// All drafts share so many sequences of codes.
  private static Probing probing(int sequences) {
    var codes =
        new Codes(text ->
            100 * Long.parseLong(text.split(" ", -1)[1])
                + Math.floorMod(text.substring(text.indexOf("https")).hashCode(), sequences));
    return new Probing(codes, new Slots(jdbc, null, null, Clock.systemUTC()));
  }

  private static Draft draft(int site, long owner, int url) {
    return new Draft(
        new SiteId(site),
        Address.ANY_HOST,
        owner,
        Content.of("https://shop.example/" + url),
        null,
        true,
        false);
  }

  private static void delete(Link link) {
    jdbc.sql("update link set url = null, reusable = false where id = ?").param(link.id()).update();
  }

  private static Link linkOf(Placement placement) {
    return placement instanceof Placement.Made(Link made)
        ? made
        : ((Placement.Found) placement).link();
  }
}
