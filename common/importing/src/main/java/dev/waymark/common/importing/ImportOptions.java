package dev.waymark.common.importing;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.importing.file.DateOrder;
import dev.waymark.common.importing.file.DecimalMark;
import dev.waymark.common.importing.file.ReadOptions;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.util.MultiValueMap;

/// An import's query parameters.
record ImportOptions(boolean skipInvalid, boolean dryRun, ReadOptions reading) {
  private static final List<String> NAMES =
      List.of("site", "skipInvalid", "dryRun", "dateOrder", "decimalMark", "encoding");

  /// Refuses unknown parameters, because a misspelt `dryRun` would import for good.
  static ImportOptions of(MultiValueMap<String, String> parameters) {
    parameters.forEach((name, values) -> {
      if (!NAMES.contains(name)) {
        throw new InvalidInputException(
            name, "is not an option; the options are " + String.join(", ", NAMES));
      }
      if (values.size() > 1) {
        throw new InvalidInputException(name, "is given more than once");
      }
    });
    return new ImportOptions(
        flag(parameters, "skipInvalid"),
        flag(parameters, "dryRun"),
        new ReadOptions(
            choice(parameters, "dateOrder", DateOrder.values()),
            choice(parameters, "decimalMark", DecimalMark.values()),
            encoding(parameters.getFirst("encoding"))));
  }

  private static boolean flag(MultiValueMap<String, String> parameters, String name) {
    return parameters.containsKey(name)
        && switch (requireNonNullElse(parameters.getFirst(name), "").toLowerCase(Locale.ROOT)) {
          case "", "true", "1" -> true;
          case "false", "0" -> false;
          default -> throw new InvalidInputException(name, "must be true or false");
        };
  }

  private static <E extends Enum<E>> @Nullable E choice(
      MultiValueMap<String, String> parameters, String name, E[] choices) {
    if (!parameters.containsKey(name)) {
      return null;
    }
    var spellings = new StringJoiner(" or ");
    for (E choice : choices) {
      if (choice.name().equalsIgnoreCase(parameters.getFirst(name))) {
        return choice;
      }
      spellings.add(choice.name().toLowerCase(Locale.ROOT));
    }
    throw new InvalidInputException(name, "must be " + spellings);
  }

  private static @Nullable Charset encoding(@Nullable String name) {
    try {
      return name == null ? null : Charset.forName(name);
    } catch (IllegalArgumentException _) {
      throw new InvalidInputException(
          "encoding", "must name an encoding, such as UTF-8, windows-1251 or Shift_JIS");
    }
  }
}
