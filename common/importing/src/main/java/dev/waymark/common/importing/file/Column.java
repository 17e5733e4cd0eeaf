package dev.waymark.common.importing.file;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// A column that an import reads and an export writes.
///
/// @param aliases other names that a file may give it
public record Column(String name, boolean required, List<String> aliases) {
  /// Longer text names no column, and normalising a run of accents takes quadratic time.
  private static final int LONGEST_NAME = 200;

  private static final Pattern IGNORED = Pattern.compile("[\\s_-]");

  public Column {
    aliases = List.copyOf(aliases);
  }

  public static Column required(String name, String... aliases) {
    return new Column(name, true, List.of(aliases));
  }

  public static Column optional(String name, String... aliases) {
    return new Column(name, false, List.of(aliases));
  }

  boolean isNamed(String heading) {
    return keys().contains(key(heading));
  }

  /// The [#key] of each of its names.
  List<String> keys() {
    return Stream.concat(Stream.of(name), aliases.stream()).map(Column::key).toList();
  }

  /// For the [#key] of each name of some columns, that column's place among them.
  static Map<String, Integer> placesByKey(List<Column> columns) {
    var places = new HashMap<String, Integer>();
    for (int place = 0; place < columns.size(); place++) {
      for (String key : columns.get(place).keys()) {
        places.put(key, place);
      }
    }
    return places;
  }

  /// Equal for names that differ only in case, spaces, hyphens and underscores.
  static String key(String name) {
    return name.length() > LONGEST_NAME
        ? name
        : IGNORED
            .matcher(Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
            .replaceAll("");
  }
}
