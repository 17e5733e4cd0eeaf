package dev.waymark.search.repository;

import dev.waymark.search.content.Addresses;
import dev.waymark.search.content.Content;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.store.ByteArrayDataInput;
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
    var in = new ByteArrayDataInput(packed);
    var text = new BytesRef(packed);
    while (!in.eof()) {
      long target = in.readLong();
      text.length = in.readVInt();
      text.offset = in.getPosition();
      in.skipBytes(text.length);
      visitor.visit(target, text);
    }
  }
}
