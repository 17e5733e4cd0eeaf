package dev.waymark.analytics.cubes;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.waymark.common.site.SiteId;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Turns the explorations that a site keeps asking for into cubes, and forgets those that it stops
/// asking for.
@Component
public final class Learning {
  private static final int TIMES_TO_LEARN = 10;
  private static final int MAX_LEARNED = 10;
  private static final int MAX_CANDIDATES = 500;
  private static final Duration MEMORY = Duration.ofDays(30);

  private final JdbcClient jdbc;
  private final Clock clock;
  private final Cache<List<Object>, Boolean> usedLately =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofHours(1)).maximumSize(10_000).build();

  Learning(JdbcClient jdbc, Clock clock) {
    this.jdbc = jdbc;
    this.clock = clock;
  }

  /// Notes a report that no cube could answer.
  public void explored(SiteId site, Set<Attribute> attributes) {
    if (attributes.size() <= Cube.MAX_ATTRIBUTES
        && Cube.DECLARED.stream().noneMatch(cube -> cube.covers(attributes))) {
      note(site, Cube.learned(attributes));
    }
  }

  /// Notes a report that a cube answered.
  public void used(SiteId site, Cube cube) {
    if (!Cube.DECLARED.contains(cube)
        && usedLately.asMap().putIfAbsent(List.of(site, cube), true) == null) {
      note(site, cube);
    }
  }

  /// The cubes that a site's days should have.
  public List<Cube> cubesOf(SiteId site) {
    Stream<Cube> learned =
        jdbc
            .sql(
                "select cube from exploration where site_id = ? and times >= ? order by id limit ?")
            .params(site.value(), TIMES_TO_LEARN, MAX_LEARNED)
            .query((row, _) -> Cube.learned(row.getString(1)).orElseThrow())
            .list()
            .stream();
    return Stream.concat(Cube.DECLARED.stream(), learned).toList();
  }

  public void forgetUnused() {
    jdbc.sql("delete from exploration where last_asked < ?")
        .param(clock.instant().minus(MEMORY).atOffset(ZoneOffset.UTC))
        .update();
  }

  private void note(SiteId site, Cube cube) {
    jdbc.sql(
            """
            insert into exploration (site_id, cube, times, last_asked)
            select :site, :cube, 1, :now
            where (select count(*) from exploration where site_id = :site and cube <> :cube) < :most
            on conflict (site_id, cube) do update set times = exploration.times + 1, last_asked = :now
            """)
        .params(
            Map.of(
                "site",
                site.value(),
                "cube",
                cube.name(),
                "now",
                clock.instant().atOffset(ZoneOffset.UTC),
                "most",
                MAX_CANDIDATES))
        .update();
  }
}
