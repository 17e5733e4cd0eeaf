package dev.waymark.search.index;

import dev.waymark.search.text.Language;
import java.io.Closeable;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.MultiDocValues;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ChecksumIndexInput;
import org.apache.lucene.store.Directory;

/// One version of a site's index, open for searching. Safe for concurrent use.
public final class Index implements Closeable {
  private final DirectoryReader reader;
  private final List<RecordFile.Reader> records;
  private final float[] pageRanks;
  private final int[] inlinks;
  private final byte[] lengths;
  private final Map<Language, Integer> languages;

  /// Holds every file open, so they may be deleted afterwards.
  public Index(Directory directory) throws IOException {
    reader = DirectoryReader.open(directory);
    try (ChecksumIndexInput ranks =
        directory.openChecksumInput(Schema.ranksFile(reader.getIndexCommit().getGeneration()))) {
      pageRanks = new float[reader.maxDoc()];
      inlinks = new int[reader.maxDoc()];
      for (int document = 0; document < reader.maxDoc(); document++) {
        pageRanks[document] = Float.intBitsToFloat(ranks.readInt());
        inlinks[document] = ranks.readInt();
      }
      CodecUtil.checkFooter(ranks);
      lengths = lengthsIn(reader);
      languages = languagesIn(reader);
      records =
          reader.leaves().stream()
              .map(leaf -> (RecordFile.Reader) ((CodecReader) leaf.reader()).getFieldsReader())
              .toList();
    } catch (IOException | RuntimeException e) {
      reader.close();
      throw e;
    }
  }

  private static byte[] lengthsIn(IndexReader reader) throws IOException {
    var lengths = new byte[reader.maxDoc()];
    NumericDocValues norms = MultiDocValues.getNormValues(reader, Schema.WEIGHTED);
    while (norms != null && norms.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
      lengths[norms.docID()] = (byte) norms.longValue();
    }
    return lengths;
  }

  private static Map<Language, Integer> languagesIn(IndexReader reader) throws IOException {
    Terms codes = MultiTerms.getTerms(reader, Schema.LANGUAGE);
    var pages = new LinkedHashMap<Language, Integer>();
    for (TermsEnum each = codes == null ? TermsEnum.EMPTY : codes.iterator();
        each.next() != null; ) {
      pages.put(new Language(each.term().utf8ToString()), each.docFreq());
    }
    return Collections.unmodifiableMap(pages);
  }

  public DirectoryReader reader() {
    return reader;
  }

  /// How many of its pages are in each.
  public Map<Language, Integer> languages() {
    return languages;
  }

  public PageRecord recordOf(int document) throws IOException {
    int segment = ReaderUtil.subIndex(document, reader.leaves());
    return records.get(segment).open(document - reader.leaves().get(segment).docBase);
  }

  /// As Lucene encodes it for BM25.
  public byte lengthOf(int document) {
    return lengths[document];
  }

  public Standing standingOf(int document) {
    return new Standing(pageRanks[document], inlinks[document]);
  }

  /// Lucene's number for a page.
  public OptionalInt documentOf(long id) throws IOException {
    return Stream.of(
            new IndexSearcher(reader).search(new TermQuery(Schema.idTerm(id)), 1).scoreDocs)
        .mapToInt(hit -> hit.doc)
        .findFirst();
  }

  /// Keeps it open until one more [#close], unless it is closed already.
  public boolean retain() {
    return reader.tryIncRef();
  }

  @Override
  public void close() throws IOException {
    reader.decRef();
  }
}
