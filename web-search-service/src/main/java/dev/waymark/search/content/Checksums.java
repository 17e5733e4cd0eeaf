package dev.waymark.search.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/// The first 63 bits of SHA-256. Pages are known by these, so one must not be made to collide with
/// another.
public final class Checksums {
  private Checksums() {}

  public static long of(String text, byte... more) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update(text.getBytes(UTF_8));
      return ByteBuffer.wrap(digest.digest(more)).getLong() >>> 1;
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}
