package dev.waymark.common.importing.file;

import dev.waymark.common.importing.file.WrittenDate.Form;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/// Reads a date, and any time of day after it, in one pass from left to right.
///
/// Years have four digits, because `01/02/03` could begin or end with its year.
final class DateScanner {
  private static final int INVALID = Integer.MIN_VALUE;
  private static final int NANO_DIGITS = 9;

  private final String text;
  private int at;

  private DateScanner(String text) {
    this.text = text;
  }

  /// Returns null if `text` is not shaped like a date.
  static @Nullable WrittenDate scan(String text) {
    return new DateScanner(text).date();
  }

  private @Nullable WrittenDate date() {
    int month = monthName();
    if (month != INVALID) {
      skipAny(" .-");
      int day = number(1, 2);
      skipAny(" ,-");
      return finish(Form.CERTAIN, number(4, 4), day, month);
    }
    int leading = number(1, 8);
    if (at == 8) {
      return finish(Form.CERTAIN, leading / 10_000, leading % 100, leading / 100 % 100);
    }
    boolean yearFirst = at == 4;
    if ((at > 2 && !yearFirst) || at == text.length()) {
      return null;
    }
    char separator = text.charAt(at);
    skipAny(" ./-");
    int named = monthName();
    int middle = named != INVALID ? named : number(1, 2);
    skipAny(named != INVALID ? " ,./-" : " ./-");
    if (yearFirst) {
      return finish(Form.CERTAIN, leading, number(1, 2), middle);
    }
    Form form = named != INVALID ? Form.CERTAIN : separator == '.' ? Form.DOTTED : Form.OPEN;
    return finish(form, number(4, 4), leading, middle);
  }

  private @Nullable WrittenDate finish(Form form, int year, int first, int second) {
    WrittenTime time = at == text.length() ? WrittenTime.NONE : time();
    if (year < 0 || first < 0 || second < 0 || time == null || at < text.length()) {
      return null;
    }
    return new WrittenDate(form, year, first, second, time);
  }

  /// Reads `T23:30:00.5+01:00` or ` 11:30 PM`.
  private @Nullable WrittenTime time() {
    skipAny("Tt, ");
    int hour = number(1, 2);
    int minute = take(":") ? number(2, 2) : INVALID;
    int second = take(":") ? number(2, 2) : 0;
    int nanos = take(".") || take(",") ? fraction() : 0;
    if (hour < 0 || hour > 23 || minute < 0 || minute > 59 || second < 0 || second > 60) {
      return null;
    }
    skipAny(" \u202f");
    if (take("pm")) {
      hour = hour % 12 + 12;
    } else if (take("am")) {
      hour %= 12;
    }
    skipAny(" ");
    var time = LocalTime.of(hour, minute, Math.min(second, 59), nanos);
    if (at == text.length()) {
      return new WrittenTime(time, null);
    }
    int offset = offsetMinutes();
    boolean _ = take(" utc"); // Go prints the zone's name after its offset.
    return offset == INVALID ? null : new WrittenTime(time, ZoneOffset.ofTotalSeconds(60 * offset));
  }

  private int fraction() {
    int start = at;
    int digits = number(0, NANO_DIGITS);
    int nanos = digits * Math.powExact(10, NANO_DIGITS - (at - start));
    skipAny("0123456789");
    return nanos;
  }

  private int offsetMinutes() {
    if (take("z")) {
      return 0;
    }
    boolean _ = take("utc") || take("gmt");
    int sign = take("+") ? 1 : take("-") ? -1 : 0;
    if (sign == 0) {
      return 0;
    }
    int hours = number(1, 2);
    int minutes = take(":") || at < text.length() ? number(2, 2) : 0;
    boolean valid = hours >= 0 && minutes >= 0 && minutes <= 59 && hours * 60 + minutes <= 18 * 60;
    return valid ? sign * (hours * 60 + minutes) : INVALID;
  }

  /// Reads an English month's name, or at least its first three letters.
  private int monthName() {
    int end = at;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    if (end - at >= 3) {
      for (Month month : Month.values()) {
        if (month.name().regionMatches(true, 0, text, at, end - at)) {
          at = end;
          return month.getValue();
        }
      }
    }
    return INVALID;
  }

  private int number(int fewestDigits, int mostDigits) {
    int start = at;
    int value = 0;
    while (at < text.length() && at - start < mostDigits && Character.isDigit(text.charAt(at))) {
      value = value * 10 + Character.digit(text.charAt(at++), 10);
    }
    return at - start >= fewestDigits ? value : INVALID;
  }

  private boolean take(String word) {
    boolean found = text.regionMatches(true, at, word, 0, word.length());
    if (found) {
      at += word.length();
    }
    return found;
  }

  private void skipAny(String characters) {
    while (at < text.length() && characters.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
  }
}
