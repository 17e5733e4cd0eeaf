package dev.waymark.common.web.problems;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.failure.InvalidInputException;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.TypeMismatchException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.util.ClassUtils;
import org.springframework.validation.FieldError;
import org.springframework.web.bind.support.WebExchangeBindException;
import org.springframework.web.server.MissingRequestValueException;
import org.springframework.web.server.ServerWebInputException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.exc.MismatchedInputException;

/// Finds the field and the cause in the ways that Spring and Jackson reject input, and leaves out
/// their talk of Java types.
public final class InputFaults {
  private InputFaults() {}

  static InvalidInputException explain(ServerWebInputException failure) {
    if (failure instanceof MissingRequestValueException missing) {
      return new InvalidInputException(missing.getName(), "is required");
    }
    if (failure instanceof WebExchangeBindException invalid && invalid.hasFieldErrors()) {
      FieldError error = invalid.getFieldErrors().getFirst();
      return new InvalidInputException(
          error.getField(), requireNonNullElse(error.getDefaultMessage(), "is invalid"));
    }
    for (Throwable cause = failure.getCause(); cause != null; cause = cause.getCause()) {
      if (cause instanceof JacksonException json) {
        return explain(json);
      }
      if (cause instanceof TypeMismatchException mismatch) {
        String name = requireNonNullElse(mismatch.getPropertyName(), "a parameter");
        return new InvalidInputException(name, mustBe(mismatch.getRequiredType()));
      }
    }
    return new InvalidInputException("body", "must be a JSON object");
  }

  public static InvalidInputException explain(JacksonException failure) {
    String path =
        failure.getPath().stream()
            .map(step ->
                step.getIndex() < 0 ? "." + step.getPropertyName() : "[" + step.getIndex() + "]")
            .collect(Collectors.joining());
    String field = path.startsWith(".") ? path.substring(1) : "body";
    if (NestedExceptionUtils.getMostSpecificCause(failure)
        instanceof InvalidInputException invalid) {
      return invalid;
    }
    return switch (failure) {
      case MismatchedInputException mismatch ->
          new InvalidInputException(field, mustBe(mismatch.getTargetType()));
      case StreamConstraintsException _ ->
          new InvalidInputException("body", "is nested too deeply, or holds an overlong value");
      default ->
          new InvalidInputException(field, "is not valid JSON: " + failure.getOriginalMessage());
    };
  }

  private static String mustBe(@Nullable Class<?> type) {
    if (type == null) {
      return "has the wrong type";
    }
    Class<?> boxed = ClassUtils.resolvePrimitiveIfNecessary(type);
    if (boxed == Integer.class || boxed == Long.class) {
      return "must be a whole number";
    }
    if (Number.class.isAssignableFrom(boxed)) {
      return "must be a number";
    }
    if (boxed == Boolean.class) {
      return "must be true or false";
    }
    if (Collection.class.isAssignableFrom(type)) {
      return "must be a list";
    }
    return type.isRecord() || Map.class.isAssignableFrom(type)
        ? "must be a JSON object"
        : "must be text";
  }
}
