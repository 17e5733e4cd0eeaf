package dev.waymark.analytics.dataapi;

import static java.util.stream.Collectors.toSet;

import com.google.analytics.data.v1beta.Filter.NumericFilter;
import com.google.analytics.data.v1beta.Filter.StringFilter;
import com.google.analytics.data.v1beta.FilterExpression;
import com.google.analytics.data.v1beta.NumericValue;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.waymark.analytics.events.Field;
import dev.waymark.analytics.terms.Condition;
import dev.waymark.analytics.terms.Dimension;
import dev.waymark.analytics.terms.Filter;
import dev.waymark.common.failure.InvalidInputException;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/// Reads a request's filter of dimensions, or of metrics.
final class Filters<T> {
  private static final int MAX_CONDITIONS = 200;
  private static final int MAX_PATTERN_LENGTH = 2_000;

  /// Matching takes time in proportion to this, too.
  private static final int MAX_PROGRAM_SIZE = 5_000;

  private final BiFunction<String, String, T> subjects;
  private int conditions;

  private Filters(BiFunction<String, String, T> subjects) {
    this.subjects = subjects;
  }

  /// @param subjects finds a dimension or metric by a field of the request and the name that it
  ///   holds
  static <T> Filter<T> read(
      String field, FilterExpression expression, BiFunction<String, String, T> subjects) {
    return expression.getExprCase() == FilterExpression.ExprCase.EXPR_NOT_SET
        ? Filter.none()
        : new Filters<>(subjects).of(field, expression);
  }

  private Filter<T> of(String field, FilterExpression expression) {
    if (++conditions > MAX_CONDITIONS) {
      throw new InvalidInputException(
          field,
          "is past the "
              + MAX_CONDITIONS
              + " expressions that a filter may have; use inListFilter");
    }
    return switch (expression.getExprCase()) {
      case AND_GROUP ->
          new Filter.All<>(
              of(field + ".andGroup.expressions", expression.getAndGroup().getExpressionsList()));
      case OR_GROUP ->
          new Filter.Any<>(
              of(field + ".orGroup.expressions", expression.getOrGroup().getExpressionsList()));
      case NOT_EXPRESSION ->
          new Filter.Not<>(of(field + ".notExpression", expression.getNotExpression()));
      case FILTER ->
          new Filter.Leaf<>(
              subjects.apply(field + ".filter.fieldName", expression.getFilter().getFieldName()),
              conditionOf(field + ".filter", expression));
      case EXPR_NOT_SET ->
          throw new InvalidInputException(
              field, "needs andGroup, orGroup, notExpression or filter");
    };
  }

  private List<Filter<T>> of(String field, List<FilterExpression> group) {
    if (group.isEmpty()) {
      throw new InvalidInputException(field, "must not be empty");
    }
    return IntStream.range(0, group.size())
        .mapToObj(index -> of(field + "[" + index + "]", group.get(index)))
        .toList();
  }

  private static Condition conditionOf(String field, FilterExpression expression) {
    var filter = expression.getFilter();
    return switch (filter.getOneFilterCase()) {
      case STRING_FILTER -> textual(field + ".stringFilter", filter.getStringFilter());
      case IN_LIST_FILTER ->
          oneOf(
              field + ".inListFilter.values",
              filter.getInListFilter().getValuesList(),
              filter.getInListFilter().getCaseSensitive());
      case EMPTY_FILTER -> new Condition.OneOf(Set.of("", Field.NOT_SET), /* anyCase= */ false);
      case NUMERIC_FILTER -> numeric(field + ".numericFilter", filter.getNumericFilter());
      case BETWEEN_FILTER ->
          new Condition.Between(
              number(field + ".betweenFilter.fromValue", filter.getBetweenFilter().getFromValue()),
              number(field + ".betweenFilter.toValue", filter.getBetweenFilter().getToValue()));
      case ONEFILTER_NOT_SET ->
          throw new InvalidInputException(
              field,
              "needs stringFilter, inListFilter, numericFilter, betweenFilter or emptyFilter");
    };
  }

  private static Condition textual(String field, StringFilter filter) {
    String value = filter.getValue();
    String start = filter.getCaseSensitive() ? "" : "(?i)";
    String place = field + ".value";
    return switch (filter.getMatchType()) {
      case EXACT, MATCH_TYPE_UNSPECIFIED -> oneOf(place, List.of(value), filter.getCaseSensitive());
      case BEGINS_WITH -> contains(place, start + "\\A" + Pattern.quote(value));
      case ENDS_WITH -> contains(place, start + Pattern.quote(value) + "\\z");
      case CONTAINS -> contains(place, start + Pattern.quote(value));
      case PARTIAL_REGEXP -> contains(place, start + value);
      case FULL_REGEXP -> {
        var _ = contains(place, value); // Or `a)|(b` would pass, and escape its anchors.
        yield contains(place, start + "\\A(?:" + value + ")\\z");
      }
      case UNRECOGNIZED ->
          throw new InvalidInputException(field + ".matchType", "is not a known one");
    };
  }

  private static Condition oneOf(String field, List<String> values, boolean caseSensitive) {
    if (values.isEmpty()) {
      throw new InvalidInputException(field, "must not be empty");
    }
    return new Condition.OneOf(
        values.stream()
            .map(value -> caseSensitive ? value : Dimension.inCase(value, /* upper= */ false))
            .collect(toSet()),
        !caseSensitive);
  }

  private static Condition contains(String field, String expression) {
    try {
      Pattern pattern =
          expression.length() > MAX_PATTERN_LENGTH ? null : Pattern.compile(expression);
      if (pattern == null || pattern.programSize() > MAX_PROGRAM_SIZE) {
        throw new InvalidInputException(field, "is too long, or repeats too much");
      }
      return new Condition.Contains(pattern);
    } catch (PatternSyntaxException e) {
      throw new InvalidInputException(
          field, "is not a regular expression in RE2's syntax: " + e.getDescription());
    }
  }

  private static Condition numeric(String field, NumericFilter filter) {
    double value = number(field + ".value", filter.getValue());
    return switch (filter.getOperation()) {
      case EQUAL -> new Condition.Between(value, value);
      case LESS_THAN -> new Condition.Between(-Double.MAX_VALUE, Math.nextDown(value));
      case LESS_THAN_OR_EQUAL -> new Condition.Between(-Double.MAX_VALUE, value);
      case GREATER_THAN -> new Condition.Between(Math.nextUp(value), Double.MAX_VALUE);
      case GREATER_THAN_OR_EQUAL -> new Condition.Between(value, Double.MAX_VALUE);
      case OPERATION_UNSPECIFIED, UNRECOGNIZED ->
          throw new InvalidInputException(
              field + ".operation", "must be given, such as GREATER_THAN");
    };
  }

  private static double number(String field, NumericValue value) {
    double number =
        value.hasInt64Value()
            ? (double) value.getInt64Value()
            : value.hasDoubleValue() ? value.getDoubleValue() : Double.NaN;
    if (!Double.isFinite(number)) {
      throw new InvalidInputException(field, "needs a number as int64Value or doubleValue");
    }
    return number;
  }
}
