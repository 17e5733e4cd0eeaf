package dev.waymark.geo.caching;

import dev.waymark.geo.search.Cell;
import dev.waymark.geo.search.CellBytes;
import dev.waymark.geo.search.Ranking;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;

/// A [Cached] entry as Redis holds it.
final class CachedBytes {
  static final String FORMAT = "v1";

  private CachedBytes() {}

  static byte[] encode(Cached entry) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new DataOutputStream(bytes)) {
      out.writeBoolean(entry instanceof Cached.Area);
      switch (entry) {
        case Cached.Area(Cell cell) -> CellBytes.write(cell, out);
        case Cached.Listing listing -> {
          out.writeLong(listing.id());
          out.writeInt(listing.version());
          out.writeUTF(String.join("\n", listing.images()));
          out.write(listing.json());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static Cached decode(ByteBuffer bytes, Ranking ranking) {
    try (var in =
        new DataInputStream(
            new ByteArrayInputStream(
                bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining()))) {
      if (in.readBoolean()) {
        return new Cached.Area(CellBytes.read(in, ranking));
      }
      long id = in.readLong();
      int version = in.readInt();
      List<String> images = in.readUTF().lines().toList();
      return new Cached.Listing(id, version, in.readAllBytes(), images);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
