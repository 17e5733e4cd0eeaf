package dev.waymark.analytics.store;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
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
    boolean _ = copy.toFile().setLastModified(clock.millis());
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
    List<Copy> copies;
    try (Stream<Path> paths = Files.list(folder)) {
      copies =
          paths
              .map(Path::toFile)
              .map(file ->
                  new Copy(
                      file.toPath(),
                      file.isHidden() ? 0 : Long.parseLong(file.getName()),
                      file.lastModified(),
                      file.length()))
              .sorted(Comparator.comparingLong(Copy::used).reversed())
              .toList();
    }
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
