package dev.waymark.analytics.terms;

import dev.waymark.common.failure.InvalidInputException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// Reads a metric's `expression`: metrics and numbers, with `+`, `-`, `*`, `/` and brackets.
public final class FormulaParser {
  private static final int MAX_LENGTH = 500;
  private static final Pattern TOKEN = Pattern.compile("\\d*\\.?\\d+|\\w+|\\S");

  private final String field;
  private final Map<String, String> defined;
  private final Deque<String> tokens = new ArrayDeque<>();
  private int length;

  private FormulaParser(String field, Map<String, String> defined) {
    this.field = field;
    this.defined = defined;
  }

  /// Gives the formula, or refuses the expression.
  ///
  /// @param field where the expression stands in the request
  /// @param defined the request's expressions, by the names of their metrics
  public static Formula parse(String field, String expression, Map<String, String> defined) {
    var parser = new FormulaParser(field, defined);
    parser.insert(expression);
    Formula formula = parser.sum();
    if (!parser.tokens.isEmpty()) {
      throw new InvalidInputException(
          field, "has '" + parser.tokens.peek() + "' where an operator belongs");
    }
    return formula;
  }

  /// The limit also ends an expression that names itself.
  private void insert(String expression) {
    length += expression.length();
    if (length > MAX_LENGTH) {
      throw new InvalidInputException(
          field,
          "is longer than " + MAX_LENGTH + " characters, with the expressions that it names");
    }
    TOKEN
        .matcher(expression)
        .results()
        .map(MatchResult::group)
        .toList()
        .reversed()
        .forEach(tokens::addFirst);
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
      case String name
          when defined.containsKey(name)
              && Metrics.ALL.stream().noneMatch(entry -> entry.metric().name().equals(name)) -> {
        insert("(" + defined.get(name) + ")");
        yield operand();
      }
      default -> Metrics.named(field, token).formula();
    };
  }
}
