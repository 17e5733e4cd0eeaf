package dev.waymark.analytics.cubes;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.waymark.analytics.store.Layer;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.threads.Worker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/// The cubes' parts in PostgreSQL, and those that were read lately in memory. A part is written
/// once, so a copy is never out of date.
@Component
public final class Parts implements InitializingBean, AutoCloseable {
  /// @param cache how much of the cubes an instance keeps in memory
  @ConfigurationProperties("waymark.analytics.cubes")
  record Settings(@DefaultValue("256MB") DataSize cache) {}

  /// @param measure whose sketches these are, or null for the cells
  private record Key(long file, Cube cube, @Nullable Measure measure) {}

  private record Piece(List<Cell> cells, @Nullable Sketches sketches, int bytes) {}

  /// How much more room cells take as objects.
  private static final int CELL_OVERHEAD = 3;

  private static final String INSERT =
      Measure.SKETCHED.stream()
              .map(Measure::name)
              .collect(
                  joining(
                      ", ", "insert into cube_part (file_id, cube, cells, ", ") values (?, ?, ?"))
          + ", ?".repeat(Measure.SKETCHED.size())
          + ")";

  private final JdbcTemplate jdbc;
  private final Cache<Key, Piece> cache;
  private final Worker trimmer =
      new Worker("cube-trimmer", Duration.ofMinutes(1), this::forgetReplaced);

  Parts(JdbcTemplate jdbc, Settings settings) {
    this.jdbc = jdbc;
    cache =
        Caffeine.newBuilder()
            .maximumWeight(settings.cache.toBytes())
            .weigher((Key _, Piece piece) -> piece.bytes)
            .build();
  }

  @Override
  public void afterPropertiesSet() {
    trimmer.start();
  }

  /// Every build replaces layers, whose parts would otherwise fill the cache however small the
  /// cubes are.
  private void forgetReplaced() {
    Set<Long> replaced =
        cache.asMap().keySet().stream()
            .map(Key::file)
            .collect(Collectors.toCollection(HashSet::new));
    if (!replaced.isEmpty()) {
      jdbc.query(
          "select file_id from layer where is_current and file_id = any(?)",
          (RowCallbackHandler) row -> replaced.remove(row.getLong(1)),
          (Object) replaced.toArray(Long[]::new));
      cache.asMap().keySet().removeIf(key -> replaced.contains(key.file));
    }
  }

  @Override
  public void close() {
    trimmer.close();
  }

  /// Stores what was counted as a layer's parts, and gives what [Layer#cubes] says of them.
  public Map<String, Integer> write(long file, CubeCounter counted) {
    var sizes = new HashMap<String, Integer>();
    var rows = new ArrayList<@Nullable Object[]>();
    for (Cube cube : counted.cubes()) {
      Optional<Map<List<String>, NewRow>> tallies = counted.rowsOf(cube);
      sizes.put(cube.name(), tallies.map(Map::size).orElse(Layer.LEFT_OUT));
      tallies.filter(some -> !some.isEmpty()).ifPresent(some -> rows.add(encode(file, cube, some)));
    }
    jdbc.batchUpdate(INSERT, rows);
    return sizes;
  }

  /// The parts of some layers, by file. A layer that adds nothing to the cube has none.
  public Map<Long, Part> read(Cube cube, List<Layer> layers, Set<Measure> measures) {
    List<Long> files =
        layers.stream()
            .filter(layer -> layer.cubes().getOrDefault(cube.name(), 0) > 0)
            .map(Layer::file)
            .toList();
    Map<Key, Piece> pieces = new HashMap<>(read(cube, files, null));
    List<Measure> sketched = measures.stream().filter(Measure::isDistinct).toList();
    sketched.forEach(measure -> pieces.putAll(read(cube, files, measure)));
    var parts = new HashMap<Long, Part>();
    for (long file : files) {
      var sketches = new EnumMap<Measure, Sketches>(Measure.class);
      sketched.forEach(measure ->
          sketches.put(
              measure,
              requireNonNull(requireNonNull(pieces.get(new Key(file, cube, measure))).sketches)));
      parts.put(
          file, new Part(requireNonNull(pieces.get(new Key(file, cube, null))).cells, sketches));
    }
    return parts;
  }

  private Map<Key, Piece> read(Cube cube, List<Long> files, @Nullable Measure measure) {
    return cache.getAll(
        files.stream().map(file -> new Key(file, cube, measure)).toList(),
        missing -> {
          var found = new HashMap<Key, Piece>();
          jdbc.query(
              "select file_id, %s from cube_part where cube = ? and file_id = any(?)"
                  .formatted(measure == null ? "cells" : measure.name()),
              (RowCallbackHandler)
                  row ->
                      found.put(
                          new Key(row.getLong(1), cube, measure),
                          decode(cube, measure, row.getBytes(2))),
              cube.name(),
              missing.stream().map(Key::file).toArray(Long[]::new));
          if (found.size() < missing.size()) {
            throw new UnavailableException("The data changed during the report; ask again");
          }
          return found;
        });
  }

  private static @Nullable Object[] encode(
      long file, Cube cube, Map<List<String>, NewRow> tallies) {
    try {
      var row = new ArrayList<Object>(List.of(file, cube.name()));
      row.add(
          Cell.encode(
              tallies.entrySet().stream()
                  .map(tally -> tally.getValue().toCell(tally.getKey()))
                  .toList()));
      for (Measure measure : Measure.SKETCHED) {
        row.add(Sketches.encode(tallies.values(), measure));
      }
      return row.toArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Piece decode(Cube cube, @Nullable Measure measure, byte[] stored) {
    try {
      return measure == null
          ? new Piece(Cell.decode(cube, stored), null, stored.length * CELL_OVERHEAD)
          : new Piece(List.of(), new Sketches(stored), stored.length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
