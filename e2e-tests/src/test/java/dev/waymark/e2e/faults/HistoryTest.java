package dev.waymark.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class HistoryTest {

  private final History history = new History();

  @Test
  void anOldValueIsAllowedOnlyUntilTheNextIsDue() {
    write("a", 5);
    write("b", 9);

    assertThat(history.allowedSince(Duration.ofSeconds(4)))
        .containsExactly(History.NOTHING, "a", "b");
    assertThat(history.allowedSince(Duration.ofSeconds(5))).containsExactly("a", "b");
    assertThat(history.allowedSince(Duration.ofSeconds(9))).containsExactly("b");
    assertThat(history.settled()).containsExactly("b");
  }

  @Test
  void aWriteWithoutAnAnswerMayHaveHappenedOrNot() {
    write("a", 1);
    history.sending("b");

    assertThat(history.settled()).containsExactly("a", "b");
  }

  private void write(String value, int dueSecond) {
    history.sending(value);
    history.acknowledged(Duration.ofSeconds(dueSecond));
  }
}
