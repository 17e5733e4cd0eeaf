package dev.waymark.common.importing.file;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import org.jspecify.annotations.Nullable;

/// A date as a file spells it, before it is known whether the day or the month comes first.
///
/// @param first the day, unless the form leaves that open
/// @param second the month, unless the form leaves that open
record WrittenDate(Form form, int year, int first, int second, WrittenTime time) {
  enum Form {
    /// `2027-01-05` or `5 Jan 2027`, which can mean only one day.
    CERTAIN,
    /// `05.01.2027`.
    DOTTED,
    /// `05/01/2027` or `05-01-2027`.
    OPEN
  }

  /// Returns the day as it is written, or null if the calendar has no such day.
  @Nullable LocalDate in(DateOrder order) {
    boolean swapped = order == DateOrder.MDY && form != Form.CERTAIN;
    int day = swapped ? second : first;
    int month = swapped ? first : second;
    if (month < 1 || month > 12 || day < 1 || day > Month.of(month).length(Year.isLeap(year))) {
      return null;
    }
    return LocalDate.of(year, month, day);
  }
}
