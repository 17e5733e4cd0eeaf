package dev.waymark.common.objectstore;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.waymark.common.failure.DamagedFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Hands out objects as local files, for libraries that trust what they read.
///
/// A file is read in full before its first use, and again once its size or its time of change
/// differs. A disk can also spoil it with no such sign, so one in use is read again now and then,
/// in the background.
public final class CheckedFiles {
  private static final Logger LOG = LoggerFactory.getLogger(CheckedFiles.class);
  private static final Duration RECHECK_INTERVAL = Duration.ofMinutes(10);

  /// Nothing tells of a file that is deleted, so one that is not asked for is soon forgotten.
  private static final Duration IDLE_MEMORY = Duration.ofMinutes(12);

  private static final Duration RETRY_INTERVAL = Duration.ofSeconds(30);
  private static final int MAX_REMEMBERED = 100_000;

  /// Reads a file, and throws unless it is as it was stored. Equal checks share their verdicts.
  public interface Check {
    void verify(Path file) throws IOException;
  }

  private record Sighting(Path file, long size, FileTime modified, Check check) {}

  private final ObjectStore store;
  private final LoadingCache<Sighting, @Nullable Boolean> passed =
      Caffeine.newBuilder()
          .maximumSize(MAX_REMEMBERED)
          .expireAfterAccess(IDLE_MEMORY)
          .refreshAfterWrite(RECHECK_INTERVAL)
          .build(CheckedFiles::pass);

  /// Files whose damage is the store's own. Unless they change, it is a while before they are read
  /// or fetched again.
  private final Cache<Sighting, Boolean> beyondRepair =
      Caffeine.newBuilder().maximumSize(MAX_REMEMBERED).expireAfterWrite(RETRY_INTERVAL).build();

  public CheckedFiles(ObjectStore store) {
    this.store = store;
  }

  /// [ObjectStore#localFile], but a damaged copy is fetched again.
  ///
  /// @throws DamagedFileException if the store's own is damaged or gone
  public Path open(ObjectKey key, Path copy, Check check) {
    Path file = store.localFile(key, copy);
    Optional<Sighting> seen = look(file, check);
    if (seen.map(beyondRepair::getIfPresent).isEmpty()) {
      boolean isWhole = passes(seen);
      if (!isWhole && file.equals(copy) && copy.toFile().delete()) {
        seen = look(store.localFile(key, copy), check);
        isWhole = passes(seen);
      }
      if (isWhole) {
        return file;
      }
      seen.ifPresent(damaged -> beyondRepair.put(damaged, true));
    }
    throw new DamagedFileException("The file " + key.path());
  }

  public boolean isWhole(Path file, Check check) {
    return passes(look(file, check));
  }

  private boolean passes(Optional<Sighting> seen) {
    return seen.map(passed::get).isPresent();
  }

  private static Optional<Sighting> look(Path file, Check check) {
    try {
      var now = Files.readAttributes(file, BasicFileAttributes.class);
      return Optional.of(new Sighting(file, now.size(), now.lastModifiedTime(), check));
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  /// Null if it fails, which the cache does not keep.
  private static @Nullable Boolean pass(Sighting sighting) {
    try {
      sighting.check.verify(sighting.file);
      return true;
    } catch (IOException e) {
      LOG.warn("{} is damaged: {}", sighting.file, e.getMessage());
      return null;
    }
  }
}
