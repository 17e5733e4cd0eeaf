package dev.waymark.analytics.store;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// The folder in which an instance keeps files of a remote object store, each named by its id.
final class LocalCopies {
  /// A copy that was asked for this recently may be about to be opened.
  private static final Duration IN_USE = Duration.ofMinutes(10);

  private final Path folder;
  private final Clock clock;

  LocalCopies(Path folder, Clock clock) {
    this.folder = folder;
    this.clock = clock;
  }

  /// Where a file's copy belongs. If it is there, it is marked as just used.
  Path use(long file) {
    Path copy = folder.resolve(Long.toString(file));
    try {
      // Not its time of change, which would have it checked again.
      Files.setAttribute(copy, "lastAccessTime", FileTime.from(clock.instant()));
    } catch (IOException _) {
      // It has yet to be fetched.
    }
    return copy;
  }

  /// Deletes the copies of files that are gone, then the least recently used beyond `maxBytes`.
  ///
  /// @param existing gives those of some ids that still stand for a file
  void trim(long maxBytes, Function<Set<Long>, Set<@Nullable Long>> existing) throws IOException {
    if (Files.notExists(folder)) {
      return;
    }
    record Copy(Path path, long id, long used, long bytes) {}
    var copies = new ArrayList<Copy>();
    try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder)) {
      for (Path path : paths) {
        var file = Files.readAttributes(path, BasicFileAttributes.class);
        long id = Files.isHidden(path) ? 0 : Long.parseLong(path.getFileName().toString());
        copies.add(new Copy(path, id, file.lastAccessTime().toMillis(), file.size()));
      }
    }
    copies.sort(Comparator.comparingLong(Copy::used).reversed());
    Set<@Nullable Long> kept = existing.apply(copies.stream().map(Copy::id).collect(toSet()));
    long bytes = 0;
    for (Copy copy : copies) {
      boolean isIdle = clock.millis() - copy.used > IN_USE.toMillis();
      boolean isDraft = copy.id == 0;
      bytes += copy.bytes;
      if (isDraft ? isIdle : !kept.contains(copy.id) || (isIdle && bytes > maxBytes)) {
        Files.deleteIfExists(copy.path);
        bytes -= copy.bytes;
      }
    }
  }
}
