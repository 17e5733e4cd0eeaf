package dev.waymark.common.web.directory;

import dev.waymark.common.failure.FailureLog;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/// The sites as last heard of, on disk, so that a process that starts during an outage can serve
/// public reads. Users are left out: an old file must not bring a revoked key back.
record SavedSites(Path file) {
  private static final FailureLog FAILURES =
      new FailureLog(System.getLogger(SavedSites.class.getName()), "Could not save the sites");

  boolean isMissing() {
    return Files.notExists(file);
  }

  /// A full disk is no reason to stop following the directory, so a failure is only logged. The
  /// older file goes all the same, lest it bring back what has been blocked or deleted since.
  void save(Collection<Site> sites) {
    Path draft = file.resolveSibling(file.getFileName() + ".draft");
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      try (OutputStream stored = Files.newOutputStream(draft);
          var out = new GZIPOutputStream(stored)) {
        out.write(JsonMapper.shared().writeValueAsBytes(sites));
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      FAILURES.report(e);
      Stream.of(draft, file).forEach(path -> path.toFile().delete());
    }
  }

  /// Empty if the file is missing or damaged, which gzip's checksum shows.
  Optional<Entries> load() {
    try (InputStream stored = Files.newInputStream(file);
        var in = new GZIPInputStream(stored)) {
      var entries = new Entries();
      entries.apply(
          new Changes(
              "",
              true,
              List.of(JsonMapper.shared().readValue(in.readAllBytes(), Site[].class)),
              List.of(),
              List.of(),
              List.of()));
      return Optional.of(entries);
    } catch (IOException | JacksonException _) {
      return Optional.empty();
    }
  }
}
