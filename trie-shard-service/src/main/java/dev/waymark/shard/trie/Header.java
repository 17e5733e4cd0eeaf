package dev.waymark.shard.trie;

import static dev.waymark.shard.trie.Nodes.INT;
import static dev.waymark.shard.trie.Nodes.LONG;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.QueryTopics;
import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.CRC32C;

/// Describes the merged part of a trie file, which is all that counts after a restart.
///
/// ```
/// magic (8)  CRC-32C of all that follows (4)  sites (4)  length (8)
/// topic (16)  position (8)  current at (8)  nodes...  site (4) and root (4)...
/// ```
///
/// @param length of the merged part; the overlay begins here
record Header(long length, Checkpoint checkpoint, Map<SiteId, Integer> roots) {
  static final int BYTES = 56;

  private static final MemorySegment MAGIC =
      MemorySegment.ofArray(("WMTRIE" + QueryTopics.FORMAT).getBytes(US_ASCII));
  private static final int CHECKSUM = 8;
  private static final int SITES = 12;
  private static final int LENGTH = 16;
  private static final int TOPIC = 24;
  private static final int POSITION = 40;
  private static final int CURRENT_AT = 48;
  private static final int ROOT_BYTES = 2 * Integer.BYTES;

  /// Completes a file whose nodes are all written.
  static Header write(TrieFile file, Checkpoint checkpoint, Map<SiteId, Integer> roots)
      throws IOException {
    long at = file.allocate((long) ROOT_BYTES * roots.size());
    MemorySegment bytes = file.bytes();
    for (var root : roots.entrySet()) {
      bytes.set(INT, at, root.getKey().value());
      bytes.set(INT, at + Integer.BYTES, root.getValue());
      at += ROOT_BYTES;
    }
    bytes.copyFrom(MAGIC);
    bytes.set(INT, SITES, roots.size());
    bytes.set(LONG, LENGTH, at);
    bytes.set(LONG, TOPIC, checkpoint.topic().getMostSignificantBits());
    bytes.set(LONG, TOPIC + Long.BYTES, checkpoint.topic().getLeastSignificantBits());
    bytes.set(LONG, POSITION, checkpoint.position());
    bytes.set(LONG, CURRENT_AT, checkpoint.currentAt().toEpochMilli());
    bytes.set(INT, CHECKSUM, file.sum(new CRC32C(), SITES, at));
    return new Header(at, checkpoint, roots);
  }

  /// Whether the merged part is as it was written.
  static boolean isIntact(TrieFile file) throws IOException {
    try {
      var header = MemorySegment.ofBuffer(file.read(0, BYTES));
      long length = header.get(LONG, LENGTH);
      return MAGIC.mismatch(header) == MAGIC.byteSize()
          && length >= BYTES
          && file.sum(new CRC32C(), SITES, length) == header.get(INT, CHECKSUM);
    } catch (EOFException _) {
      return false;
    }
  }

  /// Empty if the file is damaged or cut short.
  static Optional<Header> read(TrieFile file) throws IOException {
    if (!isIntact(file)) {
      return Optional.empty();
    }
    MemorySegment bytes = file.bytes();
    long length = bytes.get(LONG, LENGTH);
    var roots = new HashMap<SiteId, Integer>();
    for (long at = length - (long) ROOT_BYTES * bytes.get(INT, SITES);
        at < length;
        at += ROOT_BYTES) {
      roots.put(new SiteId(bytes.get(INT, at)), bytes.get(INT, at + Integer.BYTES));
    }
    var checkpoint =
        new Checkpoint(
            new UUID(bytes.get(LONG, TOPIC), bytes.get(LONG, TOPIC + Long.BYTES)),
            bytes.get(LONG, POSITION),
            Instant.ofEpochMilli(bytes.get(LONG, CURRENT_AT)));
    return Optional.of(new Header(length, checkpoint, Map.copyOf(roots)));
  }
}
