package dev.waymark.common.web.lean;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/// How text and headers travel in a batch. Netty reads each byte of a request's head as one
/// character, so Latin-1 gives the bytes back as they came.
final class Wire {
  private Wire() {}

  static int sizeOf(String text) {
    return Integer.BYTES + text.length();
  }

  static int sizeOf(Map<String, String> headers) {
    int size = 1;
    for (var header : headers.entrySet()) {
      size += sizeOf(header.getKey()) + sizeOf(header.getValue());
    }
    return size;
  }

  static void put(ByteBuffer out, String text) {
    byte[] bytes = text.getBytes(ISO_8859_1);
    out.putInt(bytes.length).put(bytes);
  }

  static void put(ByteBuffer out, Map<String, String> headers) {
    out.put((byte) headers.size());
    headers.forEach((name, value) -> {
      put(out, name);
      put(out, value);
    });
  }

  static String text(ByteBuffer in) {
    int length = in.getInt();
    var bytes = new byte[Objects.checkIndex(length, in.remaining() + 1)];
    in.get(bytes);
    return new String(bytes, ISO_8859_1);
  }

  static Map<String, String> headers(ByteBuffer in) {
    int count = in.get();
    Map<String, String> headers = count == 0 ? Map.of() : HashMap.newHashMap(count);
    for (int i = 0; i < count; i++) {
      headers.put(text(in), text(in));
    }
    return headers;
  }

  static byte[] rest(ByteBuffer in) {
    var bytes = new byte[in.remaining()];
    in.get(bytes);
    return bytes;
  }
}
