package dev.waymark.common.sharding;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/// Several byte strings in one: each is its length (4 bytes, big-endian), then itself.
public final class Frames {
  private Frames() {}

  public static byte[] join(List<byte[]> frames) {
    int size = 0;
    for (byte[] frame : frames) {
      size += Integer.BYTES + frame.length;
    }
    ByteBuffer joined = ByteBuffer.allocate(size);
    frames.forEach(frame -> joined.putInt(frame.length).put(frame));
    return joined.array();
  }

  /// Throws [BufferUnderflowException] if a length is not that of what follows.
  public static List<byte[]> split(byte[] joined) {
    var frames = new ArrayList<byte[]>();
    for (ByteBuffer rest = ByteBuffer.wrap(joined); rest.hasRemaining(); ) {
      int length = rest.getInt();
      if (length < 0 || length > rest.remaining()) {
        throw new BufferUnderflowException();
      }
      var frame = new byte[length];
      rest.get(frame);
      frames.add(frame);
    }
    return frames;
  }
}
