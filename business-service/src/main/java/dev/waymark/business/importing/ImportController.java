package dev.waymark.business.importing;

import dev.waymark.business.businesses.Actor;
import dev.waymark.business.businesses.Businesses;
import dev.waymark.common.importing.Failures;
import dev.waymark.common.importing.ImportJob;
import dev.waymark.common.importing.Imports;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Directory;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ImportController {
  private final Imports imports;
  private final BusinessWriter writer;
  private final Businesses businesses;
  private final Directory directory;

  ImportController(
      Imports imports, BusinessWriter writer, Businesses businesses, Directory directory) {
    this.imports = imports;
    this.writer = writer;
    this.businesses = businesses;
    this.directory = directory;
  }

  @PostMapping("/api/v1/business/import")
  @Requires(Role.CONTRIBUTOR)
  ResponseEntity<Object> importBusinesses(Access access, ServerHttpRequest request) {
    Actor importer = Actor.of(access, null);
    return imports.receive(
        request,
        importer.site(),
        BusinessFile.kindFor(importer),
        new BusinessImport(
            importer,
            writer,
            () -> {
              if (directory.isDeleted(importer.site())) {
                businesses.purge(
                    importer.site()); // The usual purge may have come before this batch.
                throw Failures.siteDeleted();
              }
            }));
  }

  @GetMapping("/api/v1/business/import/{id}")
  @Requires(Role.CONTRIBUTOR)
  ImportJob job(Access access, @PathVariable String id) {
    return imports.job(access.site(), BusinessFile.NAME, id);
  }
}
