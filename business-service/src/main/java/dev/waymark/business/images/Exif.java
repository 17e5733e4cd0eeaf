package dev.waymark.business.images;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/// Finds a picture's orientation, and looks at nothing else. A reader of all metadata would unpack
/// and copy whatever a file declares, which a small one can make gigabytes.
final class Exif {
  private static final int UPRIGHT = 1;
  private static final int ORIENTATIONS = 8;
  private static final short ORIENTATION_TAG = 0x0112;
  private static final int ENTRY_BYTES = 12;
  private static final String PREAMBLE = "Exif\0\0";
  private static final byte JPEG_APP1 = (byte) 0xe1;
  private static final byte JPEG_SCAN = (byte) 0xda;

  private Exif() {}

  /// From 1 to 8. Metadata that cannot be read is as good as none.
  ///
  /// @param format `jpeg`, `png` or `webp`
  static int orientationOf(byte[] file, String format) {
    var in = ByteBuffer.wrap(file);
    try {
      ByteBuffer exif =
          switch (format) {
            case "jpeg" -> inJpeg(in);
            case "png" -> inPng(in);
            default -> inWebp(in.order(ByteOrder.LITTLE_ENDIAN));
          };
      return orientationIn(
          has(exif, 0, PREAMBLE) ? exif.position(PREAMBLE.length()).slice() : exif);
    } catch (IndexOutOfBoundsException _) {
      return UPRIGHT;
    }
  }

  /// A segment is a marker, and a length that counts itself. A marker may be padded.
  private static ByteBuffer inJpeg(ByteBuffer in) {
    int at = 2;
    while (in.get(at + 1) != JPEG_SCAN) {
      int length = Short.toUnsignedInt(in.getShort(at + 2));
      if (in.get(at + 1) == JPEG_APP1 && has(in, at + 4, PREAMBLE)) {
        return in.slice(at + 4, length - 2);
      }
      at += in.get(at + 1) == (byte) 0xff ? 1 : 2 + length;
    }
    return ByteBuffer.allocate(0);
  }

  /// A chunk is a length, a name, the data and a checksum.
  private static ByteBuffer inPng(ByteBuffer in) {
    int at = 8;
    while (!has(in, at + 4, "eXIf")) {
      at += 12 + in.slice(at + 8, in.getInt(at)).limit();
    }
    return in.slice(at + 8, in.getInt(at));
  }

  /// A chunk is a name, a length, and the data padded to an even length.
  private static ByteBuffer inWebp(ByteBuffer in) {
    int at = 12;
    while (!has(in, at, "EXIF")) {
      int length = in.slice(at + 8, in.getInt(at + 4)).limit();
      at += 8 + length + length % 2;
    }
    return in.slice(at + 8, in.getInt(at + 4));
  }

  /// TIFF begins with its byte order, and the place of its first directory.
  private static int orientationIn(ByteBuffer tiff) {
    tiff.order(has(tiff, 0, "II") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int directory = tiff.getInt(4);
    for (int entry = 0; entry < tiff.getShort(directory); entry++) {
      int at = directory + 2 + entry * ENTRY_BYTES;
      if (tiff.getShort(at) == ORIENTATION_TAG) {
        int orientation = tiff.getShort(at + 8);
        return orientation >= UPRIGHT && orientation <= ORIENTATIONS ? orientation : UPRIGHT;
      }
    }
    return UPRIGHT;
  }

  private static boolean has(ByteBuffer in, int at, String text) {
    return in.slice(at, text.length()).equals(ByteBuffer.wrap(text.getBytes(US_ASCII)));
  }
}
