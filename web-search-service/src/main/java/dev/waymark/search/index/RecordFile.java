package dev.waymark.search.index;

import java.io.IOException;
import java.util.stream.LongStream;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.codecs.StoredFieldsFormat;
import org.apache.lucene.codecs.StoredFieldsReader;
import org.apache.lucene.codecs.StoredFieldsWriter;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.IndexFileNames;
import org.apache.lucene.index.SegmentInfo;
import org.apache.lucene.index.StoredFieldVisitor;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.RandomAccessInput;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;

/// A segment's [PageRecord]s, one after another and then where each begins.
///
/// Lucene's own formats hand out a value whole, and a search wants a few bytes from each of dozens
/// that may be megabytes long. These are read in place, in any order.
final class RecordFile extends StoredFieldsFormat {
  private static final String EXTENSION = "rec";
  private static final String NAME = "WaymarkRecords";
  private static final int VERSION = 0;

  @Override
  public StoredFieldsWriter fieldsWriter(
      Directory directory, SegmentInfo segment, IOContext context) throws IOException {
    IndexOutput file = directory.createOutput(nameOf(segment), context);
    try {
      CodecUtil.writeIndexHeader(file, NAME, VERSION, segment.getId(), "");
      return new Writer(file);
    } catch (IOException e) {
      IOUtils.closeWhileHandlingException(file);
      throw e;
    }
  }

  @Override
  public StoredFieldsReader fieldsReader(
      Directory directory, SegmentInfo segment, FieldInfos fields, IOContext context)
      throws IOException {
    IndexInput file = directory.openInput(nameOf(segment), context);
    try {
      CodecUtil.checkIndexHeader(file, NAME, VERSION, VERSION, segment.getId(), "");
      CodecUtil.retrieveChecksum(file);
      return new Reader(file, segment.maxDoc(), fields);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeWhileHandlingException(file);
      throw e;
    }
  }

  private static String nameOf(SegmentInfo segment) {
    return IndexFileNames.segmentFileName(segment.name, "", EXTENSION);
  }

  /// Safe for concurrent use, since it only reads at given places.
  static final class Reader extends StoredFieldsReader {
    private final IndexInput file;
    private final RandomAccessInput bytes;
    private final long table;
    private final FieldInfos fields;

    private Reader(IndexInput file, int documents, FieldInfos fields) throws IOException {
      this.file = file;
      this.fields = fields;
      bytes = file.randomAccessSlice(0, file.length());
      table = file.length() - CodecUtil.footerLength() - Long.BYTES * (documents + 1L);
    }

    PageRecord open(int document) throws IOException {
      return new PageRecord(bytes, startOf(document), startOf(document + 1));
    }

    private long startOf(int document) throws IOException {
      return bytes.readLong(table + (long) Long.BYTES * document);
    }

    /// Only merges ask this way.
    @Override
    public void document(int document, StoredFieldVisitor visitor) throws IOException {
      visitor.binaryField(fields.fieldInfo(Schema.RECORD), open(document).whole());
    }

    @Override
    public void checkIntegrity() throws IOException {
      CodecUtil.checksumEntireFile(file);
    }

    /// Lucene closes only the original.
    @Override
    public Reader clone() {
      return this;
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }

  private static final class Writer extends StoredFieldsWriter {
    private final IndexOutput file;
    private final LongStream.Builder starts = LongStream.builder();
    private int documents;

    Writer(IndexOutput file) {
      this.file = file;
    }

    @Override
    public void startDocument() {
      starts.add(file.getFilePointer());
      documents++;
    }

    @Override
    public void writeField(FieldInfo field, BytesRef record) throws IOException {
      file.writeBytes(record.bytes, record.offset, record.length);
    }

    @Override
    public void writeField(FieldInfo field, String value) {
      throw notARecord(field);
    }

    @Override
    public void writeField(FieldInfo field, int value) {
      throw notARecord(field);
    }

    @Override
    public void writeField(FieldInfo field, long value) {
      throw notARecord(field);
    }

    @Override
    public void writeField(FieldInfo field, float value) {
      throw notARecord(field);
    }

    @Override
    public void writeField(FieldInfo field, double value) {
      throw notARecord(field);
    }

    private static IllegalArgumentException notARecord(FieldInfo field) {
      return new IllegalArgumentException("Only a page's record can be stored, not " + field.name);
    }

    @Override
    public void finish(int unused) throws IOException {
      for (long start : starts.add(file.getFilePointer()).build().toArray()) {
        file.writeLong(start);
      }
      CodecUtil.writeFooter(file);
    }

    @Override
    public long ramBytesUsed() {
      return (long) Long.BYTES * documents;
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
