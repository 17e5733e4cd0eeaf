package dev.waymark.search.versions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.waymark.common.failure.DamagedFileException;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.objectstore.CheckedFiles;
import dev.waymark.common.site.SiteId;
import dev.waymark.search.repository.StoredObjects;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.lucene.codecs.Codec;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.store.NIOFSDirectory;
import org.apache.lucene.store.NoLockFactory;
import org.springframework.util.FileSystemUtils;

/// Lays out versions as folders that Lucene can open, for one role of one instance.
///
/// The folder has links to the objects: to the store's own files if it is a folder, and otherwise
/// to copies, of which those of the site's last checkout are kept.
public record Checkouts(CheckedFiles files, Path root) {
  static {
    // Lucene looks for codecs in its own class loader, which services that share a JVM have in
    // common.
    Codec.reloadCodecs(Checkouts.class.getClassLoader());
  }

  /// Lucene ends each file with a checksum, but reads it only to merge.
  private record Footer() implements CheckedFiles.Check {
    @Override
    public void verify(Path file) throws IOException {
      // Not mapped, so that a bad sector is an exception like any other.
      try (var folder = new NIOFSDirectory(requireNonNull(file.getParent()));
          IndexInput content =
              folder.openInput(file.getFileName().toString(), IOContext.READONCE)) {
        CodecUtil.checksumEntireFile(content);
      }
    }
  }

  /// A site has one at a time.
  ///
  /// @throws DamagedFileException if one of the version's objects is damaged or gone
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
          files.open(
              StoredObjects.keyOf(site, StoredObjects.Kind.INDEX, file.getValue()),
              copies.resolve(file.getValue().toString()).toAbsolutePath(),
              new Footer());
      Files.createSymbolicLink(links.resolve(file.getKey()), local.toAbsolutePath());
    }
    var folder = new MMapDirectory(links, NoLockFactory.INSTANCE);
    if (!version.files().isEmpty()) {
      requireKnownFormat(folder);
    }
    return folder;
  }

  /// The files are whole, so what Lucene does not know in them is newer. An unknown codec is an
  /// illegal argument.
  private static void requireKnownFormat(FSDirectory folder) throws IOException {
    try {
      SegmentInfos.readLatestCommit(folder);
    } catch (IndexFormatTooNewException | IllegalArgumentException e) {
      folder.close();
      throw new UnavailableException(
          "The site's index has a newer format than this release reads. It was left untouched", e);
    }
  }

  /// Whether a file of the site's last checkout has been damaged since. One that is deleted stays
  /// whole for those who have it open.
  public boolean isDamaged(SiteId site) throws IOException {
    try (DirectoryStream<Path> links = Files.newDirectoryStream(folderOf(site).resolve("index"))) {
      for (Path link : links) {
        Path file = Files.readSymbolicLink(link);
        if (!files.isWhole(file, new Footer()) && Files.exists(file)) {
          return true;
        }
      }
      return false;
    } catch (NoSuchFileException _) {
      return false;
    }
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
