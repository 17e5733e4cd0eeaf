package dev.waymark.analytics.cubes;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.waymark.analytics.duckdb.EngineException;
import dev.waymark.analytics.duckdb.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.duckdb.DuckDBReadableVector;

/// Counts facts into many cubes in one pass.
///
/// Each attribute's values are numbered as they turn up, and a row's key is those numbers in one
/// `long`. Facts come by client and time, so most fall in the same row as the one before, whose
/// sketches have their client and session already. Memory is bounded by [Cube#MAX_ROWS].
public final class CubeCounter {
  private static final int CODE_BITS = Long.SIZE / Cube.MAX_ATTRIBUTES;

  /// Odd, so that multiplying spreads keys over a hash table and keeps them apart.
  private static final long SPREAD = 0x9e3779b97f4a7c15L;

  private static final int CLIENT_BITS = (1 << Measure.SKETCHED.indexOf(Measure.SESSIONS)) - 1;

  private static final int LONG_JSON = 4_000;

  private final Map<Cube, Table> tables = new LinkedHashMap<>();

  public CubeCounter(List<Cube> cubes) {
    // Items are counted in a pass of their own, which has other values.
    var dictionaries = new HashMap<List<Object>, Dictionary>();
    for (Cube cube : cubes) {
      tables.put(
          cube,
          new Table(
              cube.attributes().stream()
                  .map(attribute ->
                      dictionaries.computeIfAbsent(
                          List.of(attribute, cube.isOfItems()), _ -> new Dictionary(attribute)))
                  .toList()));
    }
  }

  /// Adds facts to all the cubes.
  ///
  /// @param facts with a column `sign`, which is -1 for a fact whose counters are taken back
  public void count(Workspace workspace, String facts) {
    for (List<Table> pass :
        tables.keySet().stream()
            .collect(
                groupingBy(Cube::isOfItems, Collectors.mapping(this::tableOf, Collectors.toList())))
            .values()) {
      try {
        count(workspace, facts, pass);
      } catch (EngineException e) {
        // DuckDB parses JSON 2,048 rows at a time. Trying such facts again would hold up the site
        // for good.
        if (!e.isOverLimit()
            || workspace.count(facts + " where strlen(concat(items, params)) > " + LONG_JSON)
                == 0) {
          throw e;
        }
        pass.forEach(table -> table.overflowed = true);
      }
    }
  }

  private static void count(Workspace workspace, String facts, List<Table> pass) {
    var chunk = new FactChunk();
    List<Dictionary> dictionaries =
        pass.stream().flatMap(table -> table.dictionaries.stream()).distinct().toList();
    List<Attribute> attributes =
        dictionaries.stream().map(dictionary -> dictionary.attribute).toList();
    workspace.scan(
        Stream.concat(FactChunk.COLUMNS.stream(), attributes.stream().map(Attribute::sql)).toList(),
        Attribute.rowsFor(attributes, facts),
        columns -> {
          chunk.read(columns);
          for (int index = 0; index < dictionaries.size(); index++) {
            dictionaries.get(index).read(columns.vector(FactChunk.COLUMNS.size() + index));
          }
          pass.forEach(table -> table.count(chunk));
        });
  }

  public void absorb(Cube cube, Part part) {
    Table table = tableOf(cube);
    for (int row = 0; row < part.rows() && !table.isTooLarge(); row++) {
      long key = 0;
      for (int index = 0; index < table.dictionaries.size(); index++) {
        key = key << CODE_BITS | table.dictionaries.get(index).codeOf(part.keyOf(row).get(index));
      }
      part.addTo(table.slotOf(key), row);
    }
  }

  Set<Cube> cubes() {
    return tables.keySet();
  }

  /// Empty if the cube is too large to count.
  Optional<Map<List<String>, NewRow>> rowsOf(Cube cube) {
    Table table = tableOf(cube);
    if (table.isTooLarge()) {
      return Optional.empty();
    }
    var rows = new LinkedHashMap<List<String>, NewRow>();
    table.slots.values().forEach(slot -> rows.put(table.valuesOf(slot.key), slot));
    return Optional.of(rows);
  }

  private Table tableOf(Cube cube) {
    return requireNonNull(tables.get(cube));
  }

  /// One attribute's values, and their numbers in the current chunk.
  private static final class Dictionary {
    final Attribute attribute;
    final Map<String, Integer> codes = new HashMap<>();
    final List<String> values = new ArrayList<>();
    int[] chunk = new int[0];

    Dictionary(Attribute attribute) {
      this.attribute = attribute;
    }

    boolean isTooLarge() {
      return values.size() > Cube.MAX_ROWS;
    }

    void read(DuckDBReadableVector column) {
      chunk = new int[(int) column.rowCount()];
      for (int row = 0; row < chunk.length && !isTooLarge(); row++) {
        String value = column.getString(row);
        chunk[row] =
            row > 0 && value.equals(values.get(chunk[row - 1])) ? chunk[row - 1] : codeOf(value);
      }
    }

    int codeOf(String value) {
      Integer code = codes.get(value);
      if (code == null) {
        code = values.size();
        codes.put(value, code);
        values.add(value);
      }
      return code;
    }
  }

  /// One cube's rows.
  private static final class Table {
    final List<Dictionary> dictionaries;
    final Map<Long, Slot> slots = new HashMap<>();
    private boolean overflowed;

    Table(List<Dictionary> dictionaries) {
      this.dictionaries = dictionaries;
    }

    boolean isTooLarge() {
      if (slots.size() > Cube.MAX_ROWS || dictionaries.stream().anyMatch(Dictionary::isTooLarge)) {
        overflowed = true;
        slots.clear();
      }
      return overflowed;
    }

    void count(FactChunk chunk) {
      if (isTooLarge()) {
        return;
      }
      var keys = new long[chunk.size];
      for (Dictionary dictionary : dictionaries) {
        for (int row = 0; row < keys.length; row++) {
          keys[row] = keys[row] << CODE_BITS | dictionary.chunk[row];
        }
      }
      Slot slot = null;
      for (int row = 0; row < keys.length; row++) {
        if (slot == null || slot.key != keys[row]) {
          slot = slotOf(keys[row]);
        }
        slot.count(chunk, row);
      }
    }

    Slot slotOf(long key) {
      Slot slot = slots.get(key * SPREAD);
      if (slot == null) {
        slot = new Slot(key);
        slots.put(key * SPREAD, slot);
      }
      return slot;
    }

    List<String> valuesOf(long key) {
      var values = new String[dictionaries.size()];
      for (int index = 0; index < values.length; index++) {
        long code = key >>> (CODE_BITS * (values.length - 1 - index)) & ((1 << CODE_BITS) - 1);
        values[index] = dictionaries.get(index).values.get((int) code);
      }
      return List.of(values);
    }
  }

  /// One row, and which of its sketches have the last client and session that it saw.
  static final class Slot extends NewRow {
    private final long key;
    private long client;
    private long session;
    private int entered;

    private Slot(long key) {
      this.key = key;
    }

    private void count(FactChunk chunk, int row) {
      addAll(chunk.counts[row], counts);
      String currency = chunk.currencies[row];
      if (currency != null) {
        add(currency, chunk.amounts[row]);
      }
      if (chunk.clients[row] != client || chunk.sessions[row] != session) {
        entered = chunk.clients[row] == client ? entered & CLIENT_BITS : 0;
        client = chunk.clients[row];
        session = chunk.sessions[row];
      }
      int missing = chunk.memberships[row] & ~entered;
      if (missing != 0) {
        enter(client, session, missing);
      }
      entered |= chunk.memberships[row];
    }
  }
}
