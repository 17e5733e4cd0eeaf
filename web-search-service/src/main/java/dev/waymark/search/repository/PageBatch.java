package dev.waymark.search.repository;

import dev.waymark.search.content.Addresses;
import dev.waymark.search.content.Content;
import dev.waymark.search.content.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/// Changes to a site's pages that are stored together: one WARC file, then one transaction. Of
/// several changes to one URL, the last counts.
public final class PageBatch {
  /// A row of `page`, but for the file's number.
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Entry(
      String url,
      boolean imported,
      @Nullable Long aliasOf,
      @Nullable String title,
      @Nullable Long checksum,
      @Nullable Long fingerprint,
      Validators validators,
      int offset,
      int length,
      byte[] links) {}

  final ByteArrayOutputStream file = new ByteArrayOutputStream();

  /// In the order of their ids, so that two batches cannot lock each other out.
  final SortedMap<Long, Entry> entries = new TreeMap<>();

  final SortedMap<Long, Validators> confirmed = new TreeMap<>();
  final SortedSet<Long> removed = new TreeSet<>();

  /// The compressed size so far.
  public int bytes() {
    return file.size();
  }

  /// Stores a page.
  ///
  /// @param imported whether it wins over what is crawled, and stands for itself whatever it says
  public void put(Source source, Content content, boolean imported, Instant time) {
    int offset = file.size();
    try {
      WarcRecords.write(source, time, file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    HttpUrl canonical = imported ? null : content.directives().canonical();
    entries.put(
        Addresses.idOf(source.url()),
        new Entry(
            source.url().toString(),
            imported,
            canonical == null ? null : Addresses.idOf(canonical),
            content.title(),
            source.checksum(),
            // Scanned files all read as nothing, and are no copies for that.
            content.title().isEmpty() ? source.checksum() : content.fingerprint(),
            source instanceof Source.Response response
                ? Validators.of(response.headers())
                : Validators.NONE,
            offset,
            file.size() - offset,
            PackedLinks.pack(content.links())));
  }

  public void redirect(HttpUrl from, HttpUrl to) {
    entries.put(
        Addresses.idOf(from),
        new Entry(
            from.toString(),
            /* imported= */ false,
            Addresses.idOf(to),
            null,
            null,
            null,
            Validators.NONE,
            0,
            0,
            new byte[0]));
  }

  /// A crawled page is still as it is stored.
  public void confirm(HttpUrl url, Validators validators) {
    confirmed.put(Addresses.idOf(url), validators);
  }

  /// Spares an imported page.
  public void remove(HttpUrl url) {
    removed.add(Addresses.idOf(url));
  }
}
