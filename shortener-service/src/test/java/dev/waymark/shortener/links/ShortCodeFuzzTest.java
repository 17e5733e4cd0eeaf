package dev.waymark.shortener.links;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Fuzz;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ShortCodeFuzzTest {
  @Test
  void aPathIsNoCodeOrOneThatItsOwnUrlLeadsTo() {
    Fuzz.of("Ab3dE6gH", "caf%C3%A9/a%20b", "100%25;(a).", "caf%E9")
        .check(path -> {
          // Neither a request nor a file can bring half a character.
          Optional<ShortCode> code =
              ShortCode.of(ShortCode.decode(new String(path.getBytes(UTF_8), UTF_8)));
          code.ifPresent(
              found -> assertThat(ShortCode.decode(found.encoded())).isEqualTo(found.text()));
          return code.isPresent();
        });
  }
}
