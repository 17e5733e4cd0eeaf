package dev.waymark.typeahead.importing;

import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.NIOFSDirectory;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefComparator;
import org.apache.lucene.util.IOUtils;
import org.apache.lucene.util.OfflineSorter;
import org.apache.lucene.util.OfflineSorter.BufferSize;
import org.apache.lucene.util.OfflineSorter.ByteSequencesReader;
import org.apache.lucene.util.OfflineSorter.ByteSequencesWriter;
import org.jspecify.annotations.Nullable;

/// Adds up a file's rows by query, in bounded memory, by sorting them on disk.
///
/// A change of score costs count-aggregator, Kafka and the shards far more than sorting a row does,
/// and a log repeats its queries. Sorted queries also lie together in the stores and the tries.
///
/// A row is sorted as its text, a zero byte (which no query holds), its day and its count. That is
/// a total order, so the same rows always give the same totals in the same sequence.
final class Totals implements Closeable {
  private static final BufferSize MEMORY = BufferSize.megabytes(32);
  private static final int RUNS_MERGED_AT_ONCE = 128;
  private static final int BYTES_AFTER_TEXT = 1 + Integer.BYTES + Double.BYTES;
  private static final int VARYING_LENGTH = -1;

  private final Path folder;
  private final Directory files;
  private final IndexOutput unsorted;
  private final ByteSequencesWriter writer;
  private final ByteBuffer encoded = ByteBuffer.allocate(Query.MAX_BYTES + BYTES_AFTER_TEXT);

  private int earliestDay = Integer.MAX_VALUE;
  private int latestDay = Integer.MIN_VALUE;
  private @Nullable String sorted;

  /// Works in a new folder under `parent`, which is deleted on close.
  Totals(Path parent) throws IOException {
    folder = Files.createTempDirectory(Files.createDirectories(parent), "totals");
    files = new NIOFSDirectory(folder);
    unsorted = files.createOutput("unsorted", IOContext.DEFAULT);
    writer = new ByteSequencesWriter(unsorted);
  }

  void add(CountedQuery row) throws IOException {
    encoded.clear().put(row.query().utf8()).put((byte) 0).putInt(row.day()).putDouble(row.count());
    writer.write(encoded.array(), 0, encoded.position());
    earliestDay = Math.min(earliestDay, row.day());
    latestDay = Math.max(latestDay, row.day());
  }

  /// The day from which the rows count searches day by day; empty if there are none. Rows that have
  /// no query on two days, as in an export, are totals, and cover only the last of their days.
  OptionalInt firstDayCovered() throws IOException {
    if (earliestDay > latestDay) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(
        earliestDay < latestDay && hasAQueryOnTwoDays() ? earliestDay : latestDay);
  }

  private boolean hasAQueryOnTwoDays() throws IOException {
    try (var reader = readSorted()) {
      Query query = null;
      int day = 0;
      for (BytesRef row; (row = reader.next()) != null; ) {
        Query next = queryOf(row);
        if (!next.equals(query)) {
          query = next;
          day = scoreOf(row).day();
        } else if (scoreOf(row).day() != day) {
          return true;
        }
      }
      return false;
    }
  }

  /// Gives each query once, in code point order, with its score.
  void drainTo(BiConsumer<Query, Score> target) throws IOException {
    try (var reader = readSorted()) {
      BytesRef row = reader.next();
      while (row != null) {
        Query query = queryOf(row);
        Score total = scoreOf(row);
        while ((row = reader.next()) != null && queryOf(row).equals(query)) {
          total = total.plus(scoreOf(row));
        }
        target.accept(query, total);
      }
    }
  }

  private ByteSequencesReader readSorted() throws IOException {
    if (sorted == null) {
      sorted = sort();
    }
    return new ByteSequencesReader(files.openChecksumInput(sorted), sorted);
  }

  private String sort() throws IOException {
    CodecUtil.writeFooter(unsorted);
    writer.close();
    return new OfflineSorter(
            files,
            "run",
            BytesRefComparator.NATURAL,
            MEMORY,
            RUNS_MERGED_AT_ONCE,
            VARYING_LENGTH,
            null,
            0)
        .sort(unsorted.getName());
  }

  private static Query queryOf(BytesRef row) {
    return Query.stored(row.bytes, row.offset, row.length - BYTES_AFTER_TEXT);
  }

  private static Score scoreOf(BytesRef row) {
    ByteBuffer tail =
        ByteBuffer.wrap(row.bytes).position(row.offset + row.length - BYTES_AFTER_TEXT + 1);
    return Score.of(tail.getInt(), tail.getDouble());
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(writer, files, () -> IOUtils.rm(folder));
  }
}
