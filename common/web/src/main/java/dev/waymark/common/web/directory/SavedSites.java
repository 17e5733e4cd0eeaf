package dev.waymark.common.web.directory;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/// The sites as last heard of, on disk, so that a process that starts during an outage can serve
/// public reads. Users are left out: an old file must not bring a revoked key back.
record SavedSites(Path file) {
  private static final Logger LOG = LoggerFactory.getLogger(SavedSites.class);

  /// A full disk is no reason to stop following the directory, so a failure is only logged.
  void save(Collection<Site> sites) {
    Path draft = file.resolveSibling(file.getFileName() + ".draft");
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.move(
          Files.write(draft, JsonMapper.shared().writeValueAsBytes(sites)),
          file,
          StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      LOG.warn("Could not save the sites to {}", file, e);
    }
  }

  /// Empty if the file is missing or damaged.
  Optional<Entries> load() {
    try {
      var entries = new Entries();
      entries.apply(
          new Changes(
              "",
              true,
              List.of(JsonMapper.shared().readValue(file, Site[].class)),
              List.of(),
              List.of(),
              List.of()));
      return Optional.of(entries);
    } catch (JacksonException _) {
      return Optional.empty();
    }
  }
}
