package dev.waymark.common.objectstore;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import java.io.ByteArrayInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import org.springframework.core.io.InputStreamSource;
import org.springframework.util.FileSystemUtils;

/// A file for each object. Instances on several machines need a folder that all of them mount.
public record FolderStore(Path root) implements ObjectStore {
  @Override
  public void put(ObjectKey key, byte[] content, String mediaType) {
    put(key, () -> new ByteArrayInputStream(content));
  }

  @Override
  public void put(ObjectKey key, Path content, String mediaType) {
    put(key, () -> Files.newInputStream(content));
  }

  private void put(ObjectKey key, InputStreamSource content) {
    Path file = root.resolve(key.path());
    try {
      Path folder = Files.createDirectories(requireNonNull(file.getParent()));
      try (InputStream source = content.getInputStream();
          var target = new FileOutputStream(draftOf(file).toFile())) {
        source.transferTo(target);
        target.getChannel().force(true);
      }
      Files.move(draftOf(file), file, StandardCopyOption.ATOMIC_MOVE);
      for (Path above = folder;
          above != null && above.startsWith(root);
          above = above.getParent()) {
        force(above);
      }
    } catch (IOException e) {
      boolean _ = draftOf(file).toFile().delete();
      throw outage(e);
    }
  }

  /// No key begins with a dot, so a draft is never read. One that a crash has left goes with its
  /// key.
  private static Path draftOf(Path file) {
    return file.resolveSibling("." + file.getFileName());
  }

  /// Returns once a folder's list of names is on the disk.
  private static void force(Path folder) throws IOException {
    try (var entries = FileChannel.open(folder)) {
      entries.force(true);
    }
  }

  @Override
  public Optional<byte[]> read(ObjectKey key) {
    Path file = root.resolve(key.path());
    try {
      return Files.isDirectory(file) ? Optional.empty() : Optional.of(Files.readAllBytes(file));
    } catch (NoSuchFileException _) {
      return Optional.empty();
    } catch (IOException e) {
      throw outage(e);
    }
  }

  @Override
  public Optional<byte[]> read(ObjectKey key, long offset, int length) {
    try (var file = FileChannel.open(root.resolve(key.path()))) {
      return Optional.of(Channels.newInputStream(file.position(offset)).readNBytes(length));
    } catch (NoSuchFileException _) {
      return Optional.empty();
    } catch (IOException e) {
      throw outage(e);
    }
  }

  @Override
  public Path localFile(ObjectKey key, Path copy) {
    return root.resolve(key.path());
  }

  @Override
  public void delete(ObjectKey key) {
    Path file = root.resolve(key.path());
    try {
      if (Files.deleteIfExists(file) || Files.deleteIfExists(draftOf(file))) {
        force(requireNonNull(file.getParent()));
      }
    } catch (IOException e) {
      throw outage(e);
    }
  }

  @Override
  public void deleteFolder(ObjectKey folder) {
    Path path = root.resolve(folder.path());
    try {
      if (FileSystemUtils.deleteRecursively(path)) {
        force(requireNonNull(path.getParent()));
      }
    } catch (IOException e) {
      throw outage(e);
    }
  }

  private static UnavailableException outage(IOException cause) {
    return new UnavailableException("The object store's disk is full or failing", cause);
  }
}
