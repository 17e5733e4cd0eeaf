package dev.waymark.analytics.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.site.SiteId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/// Which layers each day has now. A change shows once the caller's transaction commits.
@Component
public final class Catalog {
  private record Version(long file, int revision) {}

  private final JdbcClient jdbc;
  private final EventFiles files;
  private final Cache<Version, Layer> layers =
      Caffeine.newBuilder().maximumSize(20_000).expireAfterAccess(Duration.ofMinutes(5)).build();

  Catalog(JdbcClient jdbc, EventFiles files) {
    this.jdbc = jdbc;
    this.files = files;
  }

  /// Takes one small query, unless the site has layers that this instance has not seen.
  public Snapshot read(SiteId site) {
    return read(
        jdbc.sql(
                """
                select day, file_id, revision from layer where site_id = :site and is_current
                union all select distinct day, 0, 0 from inbox where site_id = :site and day is not null
                order by day, file_id
                """)
            .param("site", site.value()));
  }

  /// The site's first day after some day.
  public Optional<Day> dayAfter(SiteId site, int day) {
    var layersOfDay =
        jdbc.sql(
                """
                select day, file_id, revision from layer where site_id = :site and is_current
                and day = (select min(day) from layer where site_id = :site and is_current and day > :day)
                order by file_id
                """)
            .param("site", site.value())
            .param("day", day);
    return read(layersOfDay).days().values().stream().findAny();
  }

  /// @param query gives the day, file and revision of layers, bottom first. The file 0 stands for
  ///   events in the inbox.
  private Snapshot read(JdbcClient.StatementSpec query) {
    var versions = new TreeMap<Integer, List<Version>>();
    var pending = new HashSet<Integer>();
    query.query(row -> {
      if (row.getLong(2) == 0) {
        pending.add(row.getInt(1));
      } else {
        versions
            .computeIfAbsent(row.getInt(1), _ -> new ArrayList<>())
            .add(new Version(row.getLong(2), row.getInt(3)));
      }
    });
    Map<Version, Layer> known =
        layers.getAll(versions.values().stream().flatMap(List::stream).toList(), this::load);
    var days = new TreeMap<Integer, Day>();
    versions.forEach((day, stack) ->
        days.put(
            day,
            new Day(
                day, stack.stream().map(version -> requireNonNull(known.get(version))).toList())));
    return new Snapshot(days, pending);
  }

  /// Puts a layer on top of a day.
  public void add(SiteId site, int day, Layer layer) {
    files.keep(layer.file());
    jdbc.sql("insert into layer (file_id, site_id, day, content) values (?, ?, ?, ?::json)")
        .params(layer.file(), site.value(), day, JsonMapper.shared().writeValueAsString(layer))
        .update();
  }

  /// Records the cubes that a layer has gained.
  public void revise(Layer layer) {
    jdbc.sql("update layer set content = ?::json, revision = revision + 1 where file_id = ?")
        .params(JsonMapper.shared().writeValueAsString(layer), layer.file())
        .update();
  }

  public void retire(List<Layer> old) {
    List<Long> ids = old.stream().map(Layer::file).toList();
    if (!ids.isEmpty()) {
      jdbc.sql("update layer set is_current = false where file_id = any(?)")
          .param(ids.toArray(Long[]::new))
          .update();
      files.retire(ids);
    }
  }

  /// A layer may have been revised meanwhile, which does no harm: a revision only adds.
  private Map<Version, Layer> load(Set<? extends Version> wanted) {
    Map<Long, Layer> found =
        jdbc
            .sql("select content from layer where file_id = any(?)")
            .param(wanted.stream().map(Version::file).toArray(Long[]::new))
            .query((row, _) -> JsonMapper.shared().readValue(row.getString(1), Layer.class))
            .list()
            .stream()
            .collect(toMap(Layer::file, layer -> layer));
    if (found.size() < wanted.size()) {
      throw new UnavailableException("The site's events are being deleted");
    }
    return wanted.stream()
        .collect(toMap(version -> version, version -> requireNonNull(found.get(version.file()))));
  }
}
