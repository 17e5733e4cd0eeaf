package dev.waymark.shortener.importing;

import dev.waymark.common.importing.BatchWriter;
import dev.waymark.common.importing.Exports;
import dev.waymark.common.importing.ImportJob;
import dev.waymark.common.importing.Imports;
import dev.waymark.common.importing.file.Numbered;
import dev.waymark.common.importing.file.Refusals;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.shortener.links.Links;
import dev.waymark.shortener.links.ShortUrls;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;

@RestController
@InRole("create")
class ImportController {
  private final Imports imports;
  private final Clashes clashes;
  private final LinkWriter writer;
  private final Links links;
  private final ShortUrls.Factory shortUrls;
  private final Directory directory;
  private final Exports exports;

  ImportController(
      Imports imports,
      Clashes clashes,
      LinkWriter writer,
      Links links,
      ShortUrls.Factory shortUrls,
      Directory directory,
      Exports exports) {
    this.exports = exports;
    this.imports = imports;
    this.clashes = clashes;
    this.writer = writer;
    this.links = links;
    this.shortUrls = shortUrls;
    this.directory = directory;
  }

  @PostMapping("/api/v1/links/import")
  @Requires(Role.EDITOR)
  ResponseEntity<Object> importLinks(
      Access access, @RequestHeader String host, ServerHttpRequest request) {
    // Its short domains may have been set a moment ago.
    Site site = Futures.await(access.findSite(null).thenCompose(directory::refreshed));
    var importer =
        new Importer(
            site.id(), access.caller().user(), Futures.await(access.has(Role.ADMIN, site)));
    return imports.receive(
        request, site.id(), new LinkFile(site, shortUrls.at(host)).kind(), writerFor(importer));
  }

  /// The pattern leaves `import/stats` to a link whose code is `import`.
  @GetMapping("/api/v1/links/import/{id:[0-9a-f-]+}")
  @Requires(Role.EDITOR)
  ImportJob job(Access access, @PathVariable String id) {
    return imports.job(access.site(), LinkFile.NAME, id);
  }

  /// Not at `links/export`, which a link may be.
  @GetMapping("/api/v1/links.csv")
  @Requires(Role.VIEWER)
  ResponseEntity<Flux<DataBuffer>> exportLinks(Access access) {
    SiteId site = access.site();
    return exports.csv(
        site, LinkFile.NAME, LinkFile.EXPORTED, () -> links.all(site).map(LinkFile::rowOf));
  }

  private BatchWriter<List<ImportedLink>> writerFor(Importer importer) {
    return new BatchWriter<>() {
      @Override
      public void check(Stream<List<Numbered<List<ImportedLink>>>> batches, Refusals refusals) {
        clashes.find(importer, batches, refusals);
      }

      @Override
      public void write(UUID importId, Stream<List<Numbered<List<ImportedLink>>>> batches) {
        batches.forEach(batch ->
            writer.write(importer, batch.stream().flatMap(row -> row.value().stream()).toList()));
      }
    };
  }
}
