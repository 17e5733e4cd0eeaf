package dev.waymark.analytics.reports;

import java.util.List;
import java.util.function.IntToDoubleFunction;

/// One row of a report.
///
/// @param values one for each of the [Question#metrics]
/// @param errors gives the standard error of each of those, by its index
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
public record Row(List<String> keys, double[] values, IntToDoubleFunction errors) {
  public Row withKeys(List<String> others) {
    return new Row(others, values, errors);
  }

  public boolean isEmpty() {
    for (double value : values) {
      if (value != 0) {
        return false;
      }
    }
    return true;
  }
}
