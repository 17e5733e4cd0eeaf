package dev.waymark.business.importing;

import dev.waymark.business.businesses.Actor;
import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.importing.Exports;
import dev.waymark.common.importing.ImportJob;
import dev.waymark.common.importing.Imports;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Site;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;

@RestController
class ImportController {
  private static final MediaType GEO_JSON = new MediaType("application", "geo+json");

  private final Imports imports;
  private final BusinessWriter writer;
  private final Exports exports;
  private final BusinessExport export;

  ImportController(Imports imports, BusinessWriter writer, Exports exports, BusinessExport export) {
    this.imports = imports;
    this.writer = writer;
    this.exports = exports;
    this.export = export;
  }

  @PostMapping("/api/v1/business/import")
  @Requires(Role.CONTRIBUTOR)
  ResponseEntity<Object> importBusinesses(Access access, ServerHttpRequest request) {
    Actor importer = Actor.of(access, null);
    return imports.receive(
        request,
        importer.site(),
        BusinessFile.kindFor(importer),
        new BusinessImport(importer, writer));
  }

  @GetMapping("/api/v1/business/import/{id}")
  @Requires(Role.CONTRIBUTOR)
  ImportJob job(Access access, @PathVariable String id) {
    return imports.job(access.site(), BusinessFile.NAME, id);
  }

  @GetMapping("/api/v1/business/export")
  @Requires(Role.MEMBER)
  ResponseEntity<Flux<DataBuffer>> exportBusinesses(
      Access access, @RequestParam(defaultValue = "csv") String format) {
    Site site = Futures.await(access.findSite(null));
    Long owner = access.visibleOwner(site);
    return switch (format) {
      case "csv" ->
          exports.csv(
              site.id(),
              BusinessFile.NAME,
              BusinessFile.COLUMNS,
              () -> export.all(site.id(), owner).map(BusinessFile::rowOf));
      case "geojson" ->
          exports.file(
              site.id(),
              BusinessFile.NAME + ".geojson",
              GEO_JSON,
              target -> BusinessExport.writeFeatures(export.all(site.id(), owner), target));
      default -> throw new InvalidInputException("format", "must be csv or geojson");
    };
  }
}
