package dev.waymark.search.index;

import org.apache.lucene.codecs.FilterCodec;
import org.apache.lucene.codecs.StoredFieldsFormat;
import org.apache.lucene.codecs.lucene104.Lucene104Codec;

/// Lucene's own format, with a [RecordFile] for its stored fields. Lucene finds it by its name.
public final class PageCodec extends FilterCodec {
  public PageCodec() {
    super("WaymarkPages1", new Lucene104Codec());
  }

  @Override
  public StoredFieldsFormat storedFieldsFormat() {
    return new RecordFile();
  }
}
