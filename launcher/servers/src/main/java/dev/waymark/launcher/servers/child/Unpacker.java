package dev.waymark.launcher.servers.child;

import static java.util.Objects.requireNonNull;

import dev.waymark.launcher.process.PrivateFiles;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tukaani.xz.XZInputStream;

/// Takes a bundled native program out of its jar. The folder appears whole or not at all, so
/// launchers that start together can all try.
public final class Unpacker {
  private Unpacker() {}

  /// Takes the jar, a glob that matches one entry, and the folder to make.
  static void main(String[] arguments) throws IOException {
    Path target = Path.of(arguments[2]);
    Path draft =
        Files.createTempDirectory(
            Files.createDirectories(requireNonNull(target.getParent())), "draft");
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]));
        DirectoryStream<Path> matches = Files.newDirectoryStream(jar.getPath("/"), arguments[1])) {
      Path entry = matches.iterator().next();
      if (entry.toString().endsWith(".txz")) {
        extract(entry, draft);
      } else {
        makeExecutable(Files.copy(entry, draft.resolve("program")));
      }
      makeExecutable(draft);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      PrivateFiles.deleteFolder(draft);
      if (Files.notExists(target)) {
        throw e;
      }
    }
  }

  private static void extract(Path archive, Path folder) throws IOException {
    try (var tar =
        new TarArchiveInputStream(
            new XZInputStream(new BufferedInputStream(Files.newInputStream(archive))))) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (entry.isDirectory()) {
          continue;
        }
        Path path = entry.resolveIn(folder);
        Files.createDirectories(requireNonNull(path.getParent()));
        if (entry.isSymbolicLink()) {
          Files.createSymbolicLink(path, Path.of(entry.getLinkName()));
        } else if (entry.isLink()) {
          Files.createLink(path, folder.resolve(entry.getLinkName()));
        } else {
          Files.copy(tar, path);
          makeExecutable(path);
        }
      }
    }
  }

  private static void makeExecutable(Path path) throws IOException {
    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
  }
}
