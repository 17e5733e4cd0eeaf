package dev.waymark.typeahead.importing;

import dev.waymark.common.importing.ImportJob;
import dev.waymark.common.importing.Imports;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.typeahead.commands.Backlog;
import dev.waymark.typeahead.commands.ScoreCommands;
import java.io.IOException;
import java.nio.file.Path;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.util.FileSystemUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ImportController {
  private final Imports imports;
  private final ScoreCommands commands;
  private final Backlog backlog;

  private final Path scratchFolder;

  ImportController(
      Imports imports, ScoreCommands commands, Backlog backlog, PlatformSettings platform)
      throws IOException {
    this.imports = imports;
    this.commands = commands;
    this.backlog = backlog;
    scratchFolder = platform.dataDir().resolve("sorting");
    // An instance that was killed during an import has left its files there.
    FileSystemUtils.deleteRecursively(scratchFolder);
  }

  @PostMapping("/api/v1/queries/import")
  @Requires(Role.EDITOR)
  ResponseEntity<Object> importQueries(Access access, ServerHttpRequest request) {
    SiteId site = access.site();
    return imports.receive(
        request, site, QueryFile.KIND, new CommandWriter(commands, backlog, site, scratchFolder));
  }

  @GetMapping("/api/v1/queries/import/{id}")
  @Requires(Role.EDITOR)
  ImportJob job(Access access, @PathVariable String id) {
    return imports.job(access.site(), QueryFile.KIND.name(), id);
  }
}
