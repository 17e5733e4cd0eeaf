package dev.waymark.search.importing;

import dev.waymark.common.database.Outages;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.importing.BatchWriter;
import dev.waymark.common.importing.file.Numbered;
import dev.waymark.common.site.SiteId;
import dev.waymark.search.content.Contents;
import dev.waymark.search.content.Source;
import dev.waymark.search.repository.PageBatch;
import dev.waymark.search.repository.Repository;
import dev.waymark.search.versions.IndexRequests;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/// Stores one import's documents, and has them indexed.
final class DocumentWriter implements BatchWriter<DocumentFile.Entry> {
  /// What every import uses.
  record Tools(Repository repository, Contents contents, IndexRequests requests, Clock clock) {}

  private final Tools tools;
  private final SiteId site;
  private long request;

  DocumentWriter(Tools tools, SiteId site) {
    this.tools = tools;
    this.site = site;
  }

  @Override
  public void write(UUID importId, Stream<List<Numbered<DocumentFile.Entry>>> batches) {
    try {
      batches.forEach(this::write);
    } finally {
      request = tools.requests.add(site, /* rebuild= */ false);
    }
  }

  private void write(List<Numbered<DocumentFile.Entry>> rows) {
    var batch = new PageBatch();
    for (Numbered<DocumentFile.Entry> row : rows) {
      Source.Document document = row.value().document();
      batch.put(
          document, tools.contents.read(document), !row.value().crawled(), tools.clock.instant());
    }
    tools.repository.enter(site, batch, tools.repository.putFile(site, batch), null);
  }

  @Override
  public boolean awaitVisible() {
    try {
      return Outages.reporting(() -> tools.requests.awaitSearchable(site, request));
    } catch (UnavailableException _) {
      return false; // The rows are durable, so an outage from here on does not fail the import.
    }
  }
}
