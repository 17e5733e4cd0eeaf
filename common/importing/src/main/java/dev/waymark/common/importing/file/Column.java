package dev.waymark.common.importing.file;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/// A column that an import reads and an export writes.
///
/// @param aliases other names that a file may give it
public record Column(String name, boolean required, List<String> aliases) {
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
    String key = key(heading);
    return key(name).equals(key) || aliases.stream().map(Column::key).anyMatch(key::equals);
  }

  /// Equal for names that differ only in case, spaces, hyphens and underscores.
  public static String key(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[\\s_-]", "");
  }
}
