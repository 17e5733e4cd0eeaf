package dev.waymark.search.indexing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Map;
import java.util.PriorityQueue;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.OfflineSorter;
import org.jspecify.annotations.Nullable;

/// The texts of the links to some pages. They are sorted by their target on disk, so any number
/// fit.
final class Anchors implements Closeable {
  /// A page keeps so many different texts, the most used first.
  private static final int MAX_TEXTS = 200;

  private final OfflineSorter.ByteSequencesReader sorted;
  private @Nullable BytesRef next;

  /// @param scratch gets files that the caller deletes
  Anchors(SiteLinks links, BitSet targets, Directory scratch) throws IOException {
    IndexOutput unsorted = scratch.createTempOutput("anchors", "unsorted", IOContext.DEFAULT);
    try (var writer = new OfflineSorter.ByteSequencesWriter(unsorted)) {
      if (!targets.isEmpty()) {
        links.visit((_, target, text) -> {
          if (targets.get(target) && text.length > 0) {
            writer.write(
                ByteBuffer.allocate(Integer.BYTES + text.length)
                    .putInt(target)
                    .put(text.bytes, text.offset, text.length)
                    .array());
          }
        });
      }
      CodecUtil.writeFooter(unsorted);
    }
    var sorter =
        new OfflineSorter(
            scratch,
            "anchors",
            OfflineSorter.DEFAULT_COMPARATOR,
            OfflineSorter.BufferSize.megabytes(32),
            OfflineSorter.MAX_TEMPFILES,
            -1,
            null,
            0);
    String name = sorter.sort(unsorted.getName());
    sorted = new OfflineSorter.ByteSequencesReader(scratch.openChecksumInput(name), name);
    next = sorted.next();
  }

  /// Each text, and how many links have it. Pages are asked for in their order.
  Map<String, Integer> of(int page) throws IOException {
    var mostUsed = new PriorityQueue<Map.Entry<String, Integer>>(Map.Entry.comparingByValue());
    while (next != null && targetOf(next) <= page) {
      BytesRef link = BytesRef.deepCopyOf(next);
      int count = 0;
      for (; next != null && next.bytesEquals(link); next = sorted.next()) {
        count++;
      }
      if (targetOf(link) == page) {
        mostUsed.add(
            Map.entry(
                new String(link.bytes, Integer.BYTES, link.length - Integer.BYTES, UTF_8), count));
      }
      if (mostUsed.size() > MAX_TEXTS) {
        mostUsed.remove();
      }
    }
    return mostUsed.stream().collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  private static int targetOf(BytesRef link) {
    return ByteBuffer.wrap(link.bytes).getInt(link.offset);
  }

  @Override
  public void close() throws IOException {
    sorted.close();
  }
}
