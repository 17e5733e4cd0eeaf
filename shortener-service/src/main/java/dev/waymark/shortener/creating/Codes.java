package dev.waymark.shortener.creating;

import dev.waymark.shortener.links.Address;
import dev.waymark.shortener.links.ShortCode;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;

/// The sequence of codes that a draft tries. The hash's input and the alphabet are permanent.
///
/// Each code is a hash of its own, not the last one plus one, so that whoever knows a deleted link
/// cannot guess its successor.
final class Codes {
  private static final int LENGTH = 8;
  private static final String DIGITS =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

  private final ToLongFunction<String> hash;

  Codes(ToLongFunction<String> hash) {
    this.hash = hash;
  }

  /// Gives the address at each step from 0.
  IntFunction<Address> sequenceOf(Draft draft) {
    ShortCode alias = draft.alias();
    String seed =
        draft.reusable()
            ? draft.site().value()
                + " "
                + draft.owner()
                + " "
                + draft.domain()
                + " "
                + draft.content().url()
            : UUID.randomUUID().toString();
    return step ->
        new Address(
            draft.site(),
            draft.domain(),
            alias != null ? alias : spell(hash.applyAsLong("link " + step + " " + seed)));
  }

  private static ShortCode spell(long number) {
    var code = new char[LENGTH];
    long rest = number;
    for (int i = 0; i < LENGTH; i++) {
      code[i] = DIGITS.charAt((int) Long.remainderUnsigned(rest, DIGITS.length()));
      rest = Long.divideUnsigned(rest, DIGITS.length());
    }
    return new ShortCode(new String(code));
  }
}
