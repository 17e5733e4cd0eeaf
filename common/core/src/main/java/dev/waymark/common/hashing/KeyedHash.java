package dev.waymark.common.hashing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/// HMAC-SHA256 under one secret. Safe for concurrent use.
public final class KeyedHash {
  private static final String ALGORITHM = "HmacSHA256";

  private final Mac prototype;

  public KeyedHash(String secret) {
    try {
      prototype = Mac.getInstance(ALGORITHM);
      prototype.init(new SecretKeySpec(secret.getBytes(UTF_8), ALGORITHM));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JDK has " + ALGORITHM, e);
    }
  }

  public byte[] bytesOf(String text) {
    try {
      return ((Mac) prototype.clone()).doFinal(text.getBytes(UTF_8));
    } catch (CloneNotSupportedException e) {
      throw new IllegalStateException("The JDK's " + ALGORITHM + " can be cloned", e);
    }
  }

  /// The first 64 bits of the hash.
  public long longOf(String text) {
    return ByteBuffer.wrap(bytesOf(text)).getLong();
  }
}
