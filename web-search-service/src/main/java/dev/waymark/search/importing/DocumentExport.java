package dev.waymark.search.importing;

import dev.waymark.common.failure.DamagedFileException;
import dev.waymark.common.site.SiteId;
import dev.waymark.search.content.Content;
import dev.waymark.search.content.Contents;
import dev.waymark.search.content.Format;
import dev.waymark.search.content.Source;
import dev.waymark.search.content.UnreadableException;
import dev.waymark.search.repository.Location;
import dev.waymark.search.repository.Repository;
import dev.waymark.search.repository.StoredPage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// Writes a site's pages as JSON Lines that an import reads.
record DocumentExport(Repository repository, Contents contents, SiteId site) {
  /// With each character escaped as six, HTML of this length still fits a line of an import. So
  /// does any page's text.
  private static final int MAX_CRAWLED_LENGTH = DocumentFile.MAX_ROW_CHARACTERS / 6 - 1_000;

  void writeTo(OutputStream target) throws IOException {
    for (Iterator<StoredPage> pages = repository.pagesOf(site).all().iterator();
        pages.hasNext(); ) {
      StoredPage page = pages.next();
      Source source = read(page);
      if (source != null) {
        ObjectNode line = documentOf(source).toJson();
        target.write(
            JsonMapper.shared()
                .writeValueAsBytes(
                    page.imported() ? line : line.put(DocumentFile.CRAWLED.name(), true)));
        target.write('\n');
      }
    }
  }

  /// Null for a redirect, or a page that has been deleted since its row was read.
  private @Nullable Source read(StoredPage page) throws IOException {
    Location location = page.location();
    Optional<Source> source = location == null ? Optional.empty() : repository.read(site, location);
    if (location == null || source.isPresent()) {
      return source.orElse(null);
    }
    StoredPage now = repository.pagesOf(site).find(page.id()).get(page.id());
    if (now != null && location.equals(now.location())) {
      throw new DamagedFileException("The record of " + page.url());
    }
    return now == null ? null : read(now);
  }

  /// HTML keeps its links and headings if it fits. Anything else becomes text.
  private Source.Document documentOf(Source source) throws IOException {
    return switch (source) {
      case Source.Document document -> document;
      case Source.Response response -> {
        Content content = contentOf(response);
        String html =
            Format.of(response.headers()).orElseThrow() == Format.HTML
                ? Contents.markupOf(response)
                : "";

        yield !html.isEmpty() && html.length() <= MAX_CRAWLED_LENGTH
            ? new Source.Document(response.url(), "", "", html, content.language(), null)
            : new Source.Document(
                response.url(), content.title(), content.text(), "", content.language(), null);
      }
    };
  }

  private Content contentOf(Source.Response response) throws IOException {
    try {
      return contents.readWithoutLinks(response);
    } catch (UnreadableException e) {
      throw new IOException(response.url() + " can no longer be read", e);
    }
  }
}
