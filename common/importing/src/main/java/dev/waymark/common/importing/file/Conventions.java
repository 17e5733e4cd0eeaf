package dev.waymark.common.importing.file;

import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Everything about a file's way of writing that a single cell may leave open.
///
/// @param dottedDates such as `05.01.2027`, which are day first unless the sender says otherwise
record Conventions(
    Convention<DateOrder> dates,
    Convention<DateOrder> dottedDates,
    Convention<DecimalMark> numbers) {

  static Conventions of(ReadOptions options) {
    return new Conventions(
        new Convention<>("dateOrder", DateOrder.DMY, DateOrder.MDY, options.dateOrder()),
        new Convention<>(
            "dateOrder",
            DateOrder.DMY,
            DateOrder.MDY,
            requireNonNullElse(options.dateOrder(), DateOrder.DMY)),
        new Convention<>(
            "decimalMark", DecimalMark.POINT, DecimalMark.COMMA, options.decimalMark()));
  }

  boolean takeStale() {
    boolean datesStale = dates.takeStale();
    return numbers.takeStale() || datesStale;
  }

  void requireSettled() {
    dates.requireSettled("may be day first or month first");
    numbers.requireSettled("may have a decimal mark or a thousands separator");
  }

  /// Names the choices that decided a value. An option that decided none leaves no trace here.
  String choices() {
    return Stream.of(dates, dottedDates, numbers)
        .map(convention -> Objects.toString(convention.applied(), "-"))
        .collect(Collectors.joining(" "));
  }
}
