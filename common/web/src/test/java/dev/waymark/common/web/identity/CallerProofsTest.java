package dev.waymark.common.web.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.common.failure.UnavailableException;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallerProofsTest {
  private static final Instant NOW = Instant.parse("2027-01-05T12:00:00Z");
  private static final Caller CALLER = Caller.user(7, -42);

  private final String proof = proofs("a", NOW).sign(CALLER);

  @Test
  void aProofIsGoodForFiveMinutesEitherWayUnderItsOwnSecret() {
    assertThat(proofs("a", NOW.plusSeconds(300)).verify(proof)).contains(CALLER);
    for (Instant time : List.of(NOW.plusSeconds(301), NOW.minusSeconds(301))) {
      assertThatThrownBy(() -> proofs("a", time).verify(proof))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("clocks");
    }
    assertThat(proofs("b", NOW).verify(proof)).isEmpty();
  }

  @Test
  void anyChangeSpoilsAProof() {
    for (int at = 0; at < proof.length(); at++) {
      String changed =
          proof.substring(0, at) + (proof.charAt(at) == '0' ? '1' : '0') + proof.substring(at + 1);

      assertThat(proofs("a", NOW).verify(changed)).isEmpty();
      assertThat(proofs("a", NOW).verify(proof.substring(0, at))).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {"a a,b", "a,b b,a", "b,a b"})
  void servicesOneStepApartInARotationBelieveEachOther(String behind, String ahead) {
    assertThat(proofs(ahead, NOW).verify(proofs(behind, NOW).sign(CALLER))).contains(CALLER);
    assertThat(proofs(behind, NOW).verify(proofs(ahead, NOW).sign(CALLER))).contains(CALLER);
  }

  private static CallerProofs proofs(String secrets, Instant time) {
    return new CallerProofs(
        new Secrets(
            Stream.of(secrets.split(",")).map(secret -> secret.repeat(32)).toList(),
            "h".repeat(32)),
        Clock.fixed(time, ZoneOffset.UTC));
  }
}
