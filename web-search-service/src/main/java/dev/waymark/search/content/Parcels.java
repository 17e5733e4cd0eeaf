package dev.waymark.search.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/// What [PdfProcess] and [PdfMain] send each other: bytes, after their number.
final class Parcels {
  private Parcels() {}

  static void write(OutputStream pipe, byte[] bytes) throws IOException {
    new DataOutputStream(pipe).writeInt(bytes.length);
    pipe.write(bytes);
    pipe.flush();
  }

  static byte[] read(InputStream pipe) throws IOException {
    var in = new DataInputStream(pipe);
    var bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return bytes;
  }

  static String readText(InputStream pipe) throws IOException {
    return new String(read(pipe), UTF_8);
  }
}
