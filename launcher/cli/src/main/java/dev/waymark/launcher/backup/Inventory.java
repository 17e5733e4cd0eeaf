package dev.waymark.launcher.backup;

import dev.waymark.launcher.local.DataFolder;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.terminal.CommandException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// What a backup takes from a data folder.
///
/// @param folders each before what it holds
record Inventory(List<Path> folders, List<Path> files, long bytes) {
  private static final Pattern SEGMENT_INDEX = Pattern.compile("(\\d{20})\\.(time)?index");

  /// Links are followed, since an operator may have moved a part to another disk.
  static Inventory of(DataFolder data) throws IOException {
    List<Path> folders = new ArrayList<>();
    List<Path> files = new ArrayList<>();
    long bytes = 0;
    for (Path top : data.lasting()) {
      if (Files.notExists(top, LinkOption.NOFOLLOW_LINKS)) {
        continue;
      }
      try (Stream<Path> paths = Files.walk(top, FileVisitOption.FOLLOW_LINKS)) {
        for (Path path : paths.toList()) {
          if (isMadeAgain(path, data)) {
            continue;
          }
          if (Files.isDirectory(path)) {
            folders.add(path);
          } else if (Files.isRegularFile(path)) {
            files.add(path);
            bytes += Files.size(path);
          } else {
            throw new CommandException(
                path + " is neither a file nor a folder, nor a link to one. No backup was made.");
          }
        }
      } catch (UncheckedIOException e) {
        throw e.getCause();
      }
    }
    return new Inventory(folders, files, bytes);
  }

  /// Services link to files of the object store by absolute paths, and do so anew at each start.
  private static boolean isMadeAgain(Path path, DataFolder data) throws IOException {
    return path.startsWith(data.nativePrograms())
        || (data.isInsideAService(path) && Files.isSymbolicLink(path) && !Files.isDirectory(path))
        || (path.startsWith(data.server(ServerKind.KAFKA.partName())) && isPreallocatedIndex(path));
  }

  /// A Kafka that was killed leaves two sparse files of 10 MB for each of some hundred partitions,
  /// and rebuilds them from the segment. No finished index is larger than its segment.
  private static boolean isPreallocatedIndex(Path path) throws IOException {
    Matcher name = SEGMENT_INDEX.matcher(path.getFileName().toString());
    return name.matches()
        && Files.size(path) > path.resolveSibling(name.group(1) + ".log").toFile().length();
  }
}
