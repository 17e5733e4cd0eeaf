package dev.waymark.analytics.terms;

import com.google.re2j.Pattern;
import java.util.Set;

/// What a filter asks of one value. All of the Data API's kinds of filter come down to these.
public sealed interface Condition {
  /// What counts as a number where text is compared as one.
  String NUMBER = "-?[0-9]+(\\.[0-9]+)?";

  boolean holdsFor(String value);

  /// Is in a set.
  ///
  /// @param values in lower case, if `anyCase`
  record OneOf(Set<String> values, boolean anyCase) implements Condition {
    @Override
    public boolean holdsFor(String value) {
      return values.contains(anyCase ? Dimension.inCase(value, /* upper= */ false) : value);
    }
  }

  /// RE2, here and in DuckDB, takes time in proportion to the text whatever the pattern.
  record Contains(Pattern pattern) implements Condition {
    @Override
    public boolean holdsFor(String value) {
      return pattern.matcher(value).find();
    }
  }

  /// Both ends are included.
  record Between(double least, double most) implements Condition {
    private static final java.util.regex.Pattern IS_NUMBER =
        java.util.regex.Pattern.compile(NUMBER);

    /// NaN unless it is one.
    public static double numberIn(String value) {
      return IS_NUMBER.matcher(value).matches() ? Double.parseDouble(value) : Double.NaN;
    }

    @Override
    public boolean holdsFor(String value) {
      double number = numberIn(value);
      return number >= least && number <= most;
    }
  }
}
