package dev.waymark.analytics.events;

import java.math.BigDecimal;

/// How numbers are written in events and in reports.
public final class Decimals {
  private Decimals() {}

  /// The shortest form that reads back the same, and never with an exponent.
  public static String format(double number) {
    return number == (long) number
        ? Long.toString((long) number)
        : BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
