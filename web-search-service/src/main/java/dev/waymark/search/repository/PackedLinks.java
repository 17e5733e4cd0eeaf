package dev.waymark.search.repository;

import dev.waymark.search.content.Addresses;
import dev.waymark.search.content.Content;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.apache.lucene.store.ByteBuffersDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;

/// A page's links as the document index keeps them: each the target's id, a length, and the text.
public final class PackedLinks {
  /// Is given links in order. Those to one target follow each other.
  @FunctionalInterface
  public interface Visitor {
    /// The text is valid only during the call
    void visit(long target, BytesRef text) throws IOException;
  }

  private PackedLinks() {}

  static byte[] pack(List<Content.Link> links) {
    var packed = new ByteBuffersDataOutput();
    for (Content.Link link : links) {
      packed.writeLong(Addresses.idOf(link.target()));
      packed.writeString(link.text());
    }
    return packed.toArrayCopy();
  }

  public static void visit(byte[] packed, Visitor visitor) throws IOException {
    var in =
        new ByteBuffersDataInput(List.of(ByteBuffer.wrap(packed).order(ByteOrder.LITTLE_ENDIAN)));
    var text = new BytesRef(packed);
    while (in.position() < packed.length) {
      long target = in.readLong();
      text.length = in.readVInt();
      text.offset = (int) in.position();
      if (text.length < 0 || text.length > packed.length - text.offset) {
        throw new EOFException("A link's text runs past the end of its page's links");
      }
      in.skipBytes(text.length);
      visitor.visit(target, text);
    }
  }
}
