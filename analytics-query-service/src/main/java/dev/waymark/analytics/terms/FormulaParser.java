package dev.waymark.analytics.terms;

import static java.util.stream.Collectors.toCollection;

import dev.waymark.common.failure.InvalidInputException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// Reads a metric's `expression`: metrics and numbers, with `+`, `-`, `*`, `/` and brackets.
public final class FormulaParser {
  private static final int MAX_LENGTH = 500;
  private static final Pattern TOKEN = Pattern.compile("\\d*\\.?\\d+|\\w+|\\S");

  private final String field;
  private final Deque<String> tokens;

  private FormulaParser(String field, String expression) {
    this.field = field;
    tokens =
        TOKEN
            .matcher(expression)
            .results()
            .map(MatchResult::group)
            .collect(toCollection(ArrayDeque::new));
  }

  /// Gives the formula, or refuses the expression.
  ///
  /// @param field where the expression stands in the request
  public static Formula parse(String field, String expression) {
    if (expression.length() > MAX_LENGTH) {
      throw new InvalidInputException(field, "is longer than " + MAX_LENGTH + " characters");
    }
    var parser = new FormulaParser(field, expression);
    Formula formula = parser.sum();
    if (!parser.tokens.isEmpty()) {
      throw new InvalidInputException(
          field, "has '" + parser.tokens.peek() + "' where an operator belongs");
    }
    return formula;
  }

  private Formula sum() {
    return chain(Set.of("+", "-"), () -> chain(Set.of("*", "/"), this::operand));
  }

  private Formula chain(Set<String> operators, Supplier<Formula> operand) {
    Formula formula = operand.get();
    while (!tokens.isEmpty() && operators.contains(tokens.element())) {
      formula = new Formula.Operation(formula, tokens.remove().charAt(0), operand.get());
    }
    return formula;
  }

  private Formula operand() {
    String token = tokens.poll();
    return switch (token) {
      case null ->
          throw new InvalidInputException(field, "ends where a metric or a number belongs");
      case "-" -> new Formula.Operation(new Formula.Constant(0), '-', operand());
      case "(" -> {
        Formula inner = sum();
        if (!")".equals(tokens.poll())) {
          throw new InvalidInputException(field, "has a bracket that is not closed");
        }
        yield inner;
      }
      case String number when number.matches("\\d{0,18}\\.?\\d{1,18}") ->
          new Formula.Constant(Double.parseDouble(number));
      default -> Metrics.named(field, token).formula();
    };
  }
}
