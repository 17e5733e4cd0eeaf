package dev.waymark.common.sharding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Fuzz;
import java.nio.BufferUnderflowException;
import java.util.List;
import org.junit.jupiter.api.Test;

class FramesFuzzTest {
  @Test
  void whatIsSplitJoinsToTheSameBytes() {
    Fuzz.ofBytes(Frames.join(List.of("tent".getBytes(UTF_8), new byte[0], new byte[300])))
        .refusingWith(BufferUnderflowException.class)
        .check(input -> {
          assertThat(Frames.join(Frames.split(Fuzz.bytesOf(input)))).isEqualTo(Fuzz.bytesOf(input));
          return true;
        });
  }
}
