package dev.waymark.common.importing.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.Reader;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class RowLimitTest {
  private static final int MAX = 3 * RowLimit.USUAL_CHARACTERS;

  @Test
  void aKindMayTakeLongerRowsUpToItsOwnLimit() throws IOException {
    try (var limit = new RowLimit(MAX)) {
      assertThat(lengthOfRow(MAX - 1, limit)).isEqualTo(MAX - 1);
      assertThatThrownBy(() -> lengthOfRow(MAX, limit)).hasMessageContaining("longer than " + MAX);
    }
  }

  @Test
  void importsWithLongRowsTakeTurnsAndHoldUpNoOthers() throws Exception {
    try (var second = new RowLimit(MAX)) {
      var waiting = new FutureTask<>(() -> lengthOfRow(MAX / 2, second));
      try (var first = new RowLimit(MAX)) {
        lengthOfRow(MAX / 2, first);
        assertThat(lengthOfRow(10, second)).isEqualTo(10);

        Thread thread = Thread.ofPlatform().start(waiting);
        await().until(thread::getState, Thread.State.WAITING::equals);
      }
      assertThat(waiting.get()).isEqualTo(MAX / 2);
    }
  }

  private static int lengthOfRow(int characters, RowLimit limit) throws IOException {
    var records = new CsvRecords(Reader.of("x".repeat(characters) + "\n"), ',', 1, limit);
    assertThat(records.next()).isTrue();
    return records.length;
  }
}
