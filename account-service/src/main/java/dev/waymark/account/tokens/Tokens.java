package dev.waymark.account.tokens;

import java.security.SecureRandom;
import java.util.HexFormat;

/// Random text of letters and digits only, which needs no escaping and is selected by a double
/// click.
public final class Tokens {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final String CAPITALS_AND_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

  private Tokens() {}

  /// 256 bits, in hexadecimal.
  public static String secret() {
    var bytes = new byte[32];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  public static String capitalsAndDigits(int length) {
    var text = new StringBuilder();
    RANDOM
        .ints(length, 0, CAPITALS_AND_DIGITS.length())
        .forEach(index -> text.append(CAPITALS_AND_DIGITS.charAt(index)));
    return text.toString();
  }
}
