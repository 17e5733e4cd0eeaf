package dev.waymark.launcher.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.waymark.launcher.local.DataFolder;
import dev.waymark.launcher.terminal.CommandException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.function.IOSupplier;
import tools.jackson.core.JacksonException;

/// Reads a backup, and trusts nothing in it.
final class BackupReader {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final int MAX_MANIFEST_BYTES = 1 << 16;
  private static final FileAttribute<?> PRIVATE =
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"));

  private static final FileAttribute<?> PRIVATE_FOLDER =
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));

  private final Path file;
  private final InputStream unzipped;
  private final TarArchiveInputStream tar;
  private final Manifest manifest;
  private final byte[] buffer = new byte[BUFFER_BYTES];

  /// Reads as far as the manifest.
  BackupReader(Path file, InputStream content) {
    this.file = file;
    try {
      unzipped = new BufferedInputStream(new GZIPInputStream(content, BUFFER_BYTES), BUFFER_BYTES);
      tar = new TarArchiveInputStream(unzipped, UTF_8.name());
      TarArchiveEntry first = tar.getNextEntry();
      if (first == null || !first.getName().equals(Manifest.NAME)) {
        throw new IOException("It does not begin with " + Manifest.NAME);
      }
      manifest = Manifest.read(tar.readNBytes(MAX_MANIFEST_BYTES));
    } catch (IOException | JacksonException e) {
      throw new CommandException(
          file + " was not made by `waymark backup`, or its beginning is damaged.", e);
    }
  }

  Manifest manifest() {
    return manifest;
  }

  /// Returns only if the whole backup was there, and unharmed. What it makes is private.
  void unpackInto(DataFolder folder, IntConsumer progress) throws IOException {
    for (var entry = read(this::next); entry.isPresent(); entry = read(this::next)) {
      Path path = placeOf(entry.get(), folder);
      if (entry.get().isDirectory()) {
        Files.createDirectories(path, PRIVATE_FOLDER);
      } else {
        copyTo(path, progress);
        Files.setLastModifiedTime(path, entry.get().getLastModifiedTime());
      }
    }
    // The checksum is compared at gzip's end, which lies beyond the last entry.
    long _ = read(() -> unzipped.transferTo(OutputStream.nullOutputStream()));
    if (!folder.exists()) {
      throw damaged("it holds no data folder");
    }
  }

  private Optional<TarArchiveEntry> next() throws IOException {
    return Optional.ofNullable(tar.getNextEntry());
  }

  /// With no links among the entries, a name alone says where each ends up.
  private Path placeOf(TarArchiveEntry entry, DataFolder folder) {
    if (!entry.isCheckSumOK()) {
      throw damaged("an entry's header has changed");
    }
    Path path = folder.root().resolve(entry.getName()).normalize();
    if (!(entry.isDirectory() || entry.getLinkFlag() == TarArchiveEntry.LF_NORMAL)
        || folder.lasting().stream().noneMatch(path::startsWith)) {
      throw damaged(entry.getName() + " is not a file or folder of a data folder");
    }
    return path;
  }

  private void copyTo(Path path, IntConsumer progress) throws IOException {
    try (OutputStream out = Files.newOutputStream(Files.createFile(path, PRIVATE))) {
      for (int count = read(this::fill); count >= 0; count = read(this::fill)) {
        out.write(buffer, 0, count);
        progress.accept(count);
      }
    }
  }

  private int fill() throws IOException {
    return tar.read(buffer);
  }

  /// Tells a fault of the backup from one of the disk that is written to.
  private <T> T read(IOSupplier<T> step) {
    try {
      return step.get();
    } catch (EOFException _) {
      throw damaged("it ends too early");
    } catch (IOException e) {
      throw damaged(requireNonNullElse(e.getMessage(), e.toString()));
    }
  }

  private CommandException damaged(String how) {
    return new CommandException("%s is damaged: %s. Nothing was restored.".formatted(file, how));
  }
}
