package dev.waymark.search.index;

import dev.waymark.search.text.Language;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.index.MultiDocValues;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.util.Bits;

/// Makes the next version of an index. The segments of unchanged pages stay as they are. It is for
/// one thread.
public final class IndexEditor implements Closeable {
  private static final int BUFFER_MEGABYTES = 64;
  private static final long SEGMENT_BYTES = 4L << 30;

  private final Directory directory;
  private final IndexWriter writer;
  private final Map<Language, UnaryOperator<String>> stemmers = new HashMap<>();
  private int added;

  /// Opens the index that is there, or begins one.
  public IndexEditor(Directory directory) throws IOException {
    this.directory = directory;
    writer =
        new IndexWriter(
            directory,
            new IndexWriterConfig()
                .setCodec(new PageCodec())
                .setRAMBufferSizeMB(BUFFER_MEGABYTES)
                .setMergePolicy(new TieredMergePolicy().setForceMergeDeletesPctAllowed(0))
                .setMergeScheduler(new SerialMergeScheduler())
                .setCommitOnClose(false));
  }

  /// Tells whether the index should keep a page as it has it.
  @FunctionalInterface
  public interface Current {
    boolean is(long id, long signature);
  }

  /// Deletes every page that is not current.
  public void retain(Current current) throws IOException {
    try (DirectoryReader reader = DirectoryReader.open(writer)) {
      for (LeafReaderContext leaf : reader.leaves()) {
        NumericDocValues ids = DocValues.getNumeric(leaf.reader(), Schema.ID);
        NumericDocValues signatures = DocValues.getNumeric(leaf.reader(), Schema.SIGNATURE);
        Bits live = leaf.reader().getLiveDocs();
        while (ids.nextDoc() != DocIdSetIterator.NO_MORE_DOCS
            && signatures.advanceExact(ids.docID())) {
          if ((live == null || live.get(ids.docID()))
              && !current.is(ids.longValue(), signatures.longValue())) {
            writer.deleteDocuments(Schema.idTerm(ids.longValue()));
          }
        }
      }
    }
  }

  /// Rewrites the segments that hold deleted pages, whose text stays in their files until then.
  public void erase() throws IOException {
    writer.forceMergeDeletes();
  }

  /// Adds a page that the index does not have.
  public void add(IndexedPage page) throws IOException {
    writer.addDocument(
        PageFields.of(
            page, stemmers.computeIfAbsent(page.content().language(), Language::newStemmer)));
    added++;
  }

  /// A version's files, none of which is ever written again under its name.
  public record Commit(List<String> files, int pages) {}

  /// Ends the editing.
  ///
  /// @param standings by id, for every page that the index has
  public Commit commit(LongFunction<Standing> standings) throws IOException {
    mergeIfMostlyNew();
    // Makes it a new commit even if only ranks have changed.
    writer.setLiveCommitData(Map.<String, String>of().entrySet());
    writer.commit();
    try (DirectoryReader reader = DirectoryReader.open(directory);
        IndexOutput ranks =
            directory.createOutput(
                Schema.ranksFile(reader.getIndexCommit().getGeneration()), IOContext.DEFAULT)) {
      NumericDocValues ids = MultiDocValues.getNumericValues(reader, Schema.ID);
      Bits live = MultiBits.getLiveDocs(reader);
      for (int document = 0; document < reader.maxDoc(); document++) {
        Standing standing =
            (live == null || live.get(document)) && ids.advanceExact(document)
                ? standings.apply(ids.longValue())
                : new Standing(0, 0);
        ranks.writeInt(Float.floatToIntBits(standing.pageRank()));
        ranks.writeInt(standing.inlinks());
      }
      CodecUtil.writeFooter(ranks);
      return new Commit(
          Stream.concat(reader.getIndexCommit().getFileNames().stream(), Stream.of(ranks.getName()))
              .toList(),
          reader.numDocs());
    }
  }

  /// A search pays for each segment. Merging them all costs less than adding half the pages did.
  private void mergeIfMostlyNew() throws IOException {
    writer.flush();
    if (2L * added > writer.getDocStats().numDocs) {
      long bytes = 0;
      for (String file : directory.listAll()) {
        bytes += directory.fileLength(file);
      }
      writer.forceMerge(Math.toIntExact(1 + bytes / SEGMENT_BYTES));
    }
  }

  @Override
  public void close() throws IOException {
    writer.close();
  }
}
