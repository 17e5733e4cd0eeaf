package dev.waymark.search.versions;

import static java.util.stream.Collectors.toSet;

import dev.waymark.common.objectstore.ObjectStore;
import dev.waymark.common.site.SiteId;
import dev.waymark.search.repository.StoredObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.store.NoLockFactory;
import org.springframework.util.FileSystemUtils;

/// Lays out versions as folders that Lucene can open, for one role of one instance.
///
/// The folder has links to the objects: to the store's own files if it is a folder, and otherwise
/// to copies, of which those of the site's last checkout are kept.
public record Checkouts(ObjectStore store, Path root) {
  /// A site has one at a time.
  public FSDirectory open(SiteId site, Version version) throws IOException {
    Path copies = Files.createDirectories(folderOf(site).resolve("copies"));
    try (Stream<Path> kept = Files.list(copies)) {
      Set<String> needed = version.files().values().stream().map(Object::toString).collect(toSet());
      for (Path copy :
          kept.filter(file -> !needed.contains(file.getFileName().toString())).toList()) {
        Files.delete(copy);
      }
    }
    Path links = folderOf(site).resolve("index");
    FileSystemUtils.deleteRecursively(links);
    Files.createDirectory(links);
    for (var file : version.files().entrySet()) {
      Path local =
          store.localFile(
              StoredObjects.keyOf(site, StoredObjects.Kind.INDEX, file.getValue()),
              copies.resolve(file.getValue().toString()));
      Files.createSymbolicLink(links.resolve(file.getKey()), local.toAbsolutePath());
    }
    return new MMapDirectory(links, NoLockFactory.INSTANCE);
  }

  /// Deletes a site's links, and whatever has been written among them.
  public void close(SiteId site) throws IOException {
    FileSystemUtils.deleteRecursively(folderOf(site).resolve("index"));
  }

  /// Deletes its copies too.
  public void forget(SiteId site) {
    boolean _ = FileSystemUtils.deleteRecursively(folderOf(site).toFile());
  }

  private Path folderOf(SiteId site) {
    return root.resolve(Integer.toString(site.value()));
  }
}
