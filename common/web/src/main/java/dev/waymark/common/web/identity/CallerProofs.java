package dev.waymark.common.web.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.hashing.KeyedHash;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Signs a [Caller] into a header, and verifies it, so that a service believes only the gateway and
/// its fellow services. A proof is `kind.user.client.second.signature`, and is good for five
/// minutes either side of its second, which allows for clocks that differ.
public final class CallerProofs {
  public static final String HEADER = "Waymark-Caller";

  private static final long LIFETIME_SECONDS = 300;

  private final List<KeyedHash> signers;
  private final Clock clock;

  public CallerProofs(Secrets secrets, Clock clock) {
    signers = secrets.identitySecret().stream().map(KeyedHash::new).toList();
    this.clock = clock;
  }

  public String sign(Caller caller) {
    String claim =
        caller.kind()
            + "."
            + caller.user()
            + "."
            + caller.client()
            + "."
            + clock.instant().getEpochSecond();
    return signed(claim, signers.getFirst());
  }

  /// Whether it was made with the secret, however long ago.
  public boolean isGenuine(@Nullable String proof) {
    if (proof == null || proof.indexOf('.') < 0) {
      return false;
    }
    String claim = proof.substring(0, proof.lastIndexOf('.'));
    byte[] given = proof.getBytes(UTF_8);
    return signers.stream()
        .anyMatch(signer -> MessageDigest.isEqual(signed(claim, signer).getBytes(UTF_8), given));
  }

  /// Empty if the proof is missing or forged.
  ///
  /// @throws UnavailableException if it is from another time, which is no fault of the caller's key
  public Optional<Caller> verify(@Nullable String proof) {
    if (proof == null || !isGenuine(proof)) {
      return Optional.empty();
    }
    String[] fields = proof.split("\\.", -1);
    if (Math.abs(clock.instant().getEpochSecond() - Long.parseLong(fields[3])) > LIFETIME_SECONDS) {
      throw new UnavailableException(
          "The clocks of two of Waymark's services differ by more than five minutes");
    }
    return Optional.of(
        new Caller(
            Caller.Kind.valueOf(fields[0]), Long.parseLong(fields[1]), Long.parseLong(fields[2])));
  }

  private static String signed(String claim, KeyedHash signer) {
    return claim
        + "."
        + Base64.getUrlEncoder().withoutPadding().encodeToString(signer.bytesOf(claim));
  }
}
