package dev.waymark.common.hashing;

/// A 64-bit hash that never changes between releases or machines, so it may decide where data is
/// stored. It is FNV-1a, finished with SplitMix64's mixer so that every bit depends on all input.
public final class StableHash {
  private StableHash() {}

  /// Hashes the first `length` bytes.
  public static long of(long seed, byte[] bytes, int length) {
    long hash = mix(seed);
    for (int i = 0; i < length; i++) {
      hash = (hash ^ Byte.toUnsignedInt(bytes[i])) * 0x100000001b3L;
    }
    return mix(hash);
  }

  private static long mix(long value) {
    long mixed = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
    return mixed ^ (mixed >>> 31);
  }
}
