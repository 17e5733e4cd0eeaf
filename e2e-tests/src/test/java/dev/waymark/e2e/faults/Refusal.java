package dev.waymark.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Answer;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;

/// An answer that the contract allows in an outage, or none at all.
final class Refusal extends RuntimeException {

  Refusal(String cause) {
    super(cause);
  }

  /// Makes a call. Any status but those expected, or 503, is a wrong answer.
  static Answer unless(Supplier<Answer> call, Integer... expected) {
    Answer answer;
    try {
      answer = call.get();
    } catch (UncheckedIOException e) {
      throw new Refusal(e.toString());
    }
    if (answer.status() == 503) {
      throw new Refusal(answer.body());
    }
    assertThat(answer.status()).as(answer.body()).isIn(List.of(expected));
    return answer;
  }
}
