package dev.waymark.business.images;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.zip.CRC32C;

/// An image's id: random digits, the CRC-32C of each of its two files, and their extension. Serving
/// can then tell a damaged file without asking PostgreSQL.
final class ImageIds {
  private static final int RANDOM_BYTES = 12;
  private static final SecureRandom RANDOM = new SecureRandom();

  private ImageIds() {}

  static String newFor(Picture picture) {
    var random = new byte[RANDOM_BYTES];
    RANDOM.nextBytes(random);
    return HexFormat.of().formatHex(random)
        + checksumOf(picture.full())
        + checksumOf(picture.thumbnail())
        + "-"
        + picture.extension();
  }

  /// Whether this is one of the two files that the id was made for.
  static boolean vouchesFor(String id, byte[] file) {
    return id.contains(checksumOf(file));
  }

  private static String checksumOf(byte[] file) {
    var checksum = new CRC32C();
    checksum.update(file);
    return HexFormat.of().toHexDigits((int) checksum.getValue());
  }
}
