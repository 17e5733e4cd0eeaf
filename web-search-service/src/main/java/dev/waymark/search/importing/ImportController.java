package dev.waymark.search.importing;

import dev.waymark.common.importing.Exports;
import dev.waymark.common.importing.ImportJob;
import dev.waymark.common.importing.Imports;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.content.Contents;
import dev.waymark.search.repository.Repository;
import dev.waymark.search.versions.IndexRequests;
import java.time.Clock;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;

@RestController
@InRole("index")
class ImportController {
  private final Imports imports;
  private final DocumentWriter.Tools tools;
  private final Exports exports;

  ImportController(
      Imports imports,
      Repository repository,
      Contents contents,
      IndexRequests requests,
      Clock clock,
      Exports exports) {
    this.imports = imports;
    this.exports = exports;
    tools = new DocumentWriter.Tools(repository, contents, requests, clock);
  }

  @PostMapping("/api/v1/documents/import")
  @Requires(Role.EDITOR)
  ResponseEntity<Object> importDocuments(Access access, ServerHttpRequest request) {
    SiteId site = access.site();
    return imports.receive(request, site, DocumentFile.KIND, new DocumentWriter(tools, site));
  }

  @GetMapping("/api/v1/documents/import/{id}")
  @Requires(Role.EDITOR)
  ImportJob job(Access access, @PathVariable String id) {
    return imports.job(access.site(), DocumentFile.NAME, id);
  }

  @GetMapping("/api/v1/documents/export")
  @Requires(Role.VIEWER)
  ResponseEntity<Flux<DataBuffer>> exportDocuments(Access access) {
    return exports.file(
        access.site(),
        DocumentFile.NAME + ".jsonl",
        new MediaType("application", "jsonl"),
        new DocumentExport(tools.repository(), tools.contents(), access.site())::writeTo);
  }
}
