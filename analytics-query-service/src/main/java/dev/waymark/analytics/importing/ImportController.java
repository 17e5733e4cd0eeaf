package dev.waymark.analytics.importing;

import dev.waymark.analytics.building.Refresher;
import dev.waymark.analytics.intake.Deliveries;
import dev.waymark.common.importing.Exports;
import dev.waymark.common.importing.ImportJob;
import dev.waymark.common.importing.Imports;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.roles.InRole;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;

@RestController
@InRole("build")
class ImportController {
  private final Imports imports;
  private final EventJson json;
  private final EventExport export;
  private final Deliveries deliveries;
  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;
  private final Refresher refresher;
  private final Directory directory;
  private final Exports exports;

  ImportController(
      Imports imports,
      EventJson json,
      EventExport export,
      Deliveries deliveries,
      JdbcClient jdbc,
      TransactionTemplate transaction,
      Refresher refresher,
      Directory directory,
      Exports exports) {
    this.exports = exports;
    this.imports = imports;
    this.json = json;
    this.export = export;
    this.deliveries = deliveries;
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.refresher = refresher;
    this.directory = directory;
  }

  @PostMapping("/api/v1/events/import")
  @Requires(Role.EDITOR)
  ResponseEntity<Object> importEvents(Access access, ServerHttpRequest request) {
    // Its time zone may have been set a moment ago.
    Site site = Futures.await(access.findSite(null).thenCompose(directory::refreshed));
    return imports.receive(
        request,
        site.id(),
        EventFile.kindFor(site, json),
        new EventWriter(site, deliveries, jdbc, transaction, refresher));
  }

  @GetMapping("/api/v1/events/import/{id}")
  @Requires(Role.EDITOR)
  ImportJob job(Access access, @PathVariable String id) {
    return imports.job(access.site(), EventFile.NAME, id);
  }

  @GetMapping("/api/v1/events/export")
  @Requires(Role.VIEWER)
  ResponseEntity<Flux<DataBuffer>> exportEvents(Access access) {
    SiteId site = access.site();
    refresher.refresh(site);
    return exports.file(
        site,
        EventFile.NAME + ".jsonl",
        new MediaType("application", "jsonl"),
        target -> export.write(site, target));
  }
}
