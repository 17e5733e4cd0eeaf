package dev.waymark.launcher.backup;

import dev.waymark.launcher.local.DataFolder;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.terminal.CommandException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/// Fills an empty data folder, all or nothing.
///
/// The folder may be a volume's root, which cannot be renamed into place. So the data is unpacked
/// into a draft inside it, and then moved up. For as long as the draft exists, no platform starts
/// there, and the next restore takes everything for the remains of this one.
final class Restoration implements Closeable {
  /// Thousands of small files take far longer to reach the disk one at a time.
  private static final int SYNCS_AT_ONCE = 64;

  private final DataFolder folder;
  private final DataFolder draft;
  private final boolean existed;
  private final Closeable lock;
  private boolean complete;

  Restoration(DataFolder folder) throws IOException {
    this.folder = folder;
    draft = new DataFolder(folder.unfinishedRestore());
    existed = Files.exists(folder.root());
    requireEmpty();
    Files.createDirectories(folder.root());
    lock = folder.lock("Restore into another folder.");
    try {
      requireEmpty();
      discard();
      PrivateFiles.createFolder(folder.root());
      PrivateFiles.createFolder(draft.root());
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  DataFolder draft() {
    return draft;
  }

  /// Returns once the data is in its place, and would survive a power cut.
  void complete() throws IOException, InterruptedException {
    // Root may be restoring for the account that will run the platform.
    UserPrincipal owner = Files.getOwner(folder.root());
    Files.setOwner(folder.lockFile(), owner);
    try (Stream<Path> paths = Files.walk(draft.root());
        var threads = Executors.newFixedThreadPool(SYNCS_AT_ONCE)) {
      List<Callable<Path>> syncs =
          paths.<Callable<Path>>map(path -> () -> settle(path, owner)).toList();
      for (Future<Path> sync : threads.invokeAll(syncs)) {
        sync.get();
      }
    } catch (ExecutionException e) {
      throw new IOException("The data could not be written: " + e.getCause(), e);
    }
    for (Path part : draft.lasting().stream().filter(Files::exists).toList()) {
      PrivateFiles.moveDurably(part, folder.root().resolve(part.getFileName()));
    }
    Files.delete(draft.root());
    PrivateFiles.sync(folder.root());
    complete = true;
  }

  /// Unless it is complete, leaves the folder as it was found: empty, or absent.
  @Override
  public void close() throws IOException {
    try (lock) {
      if (!complete) {
        discard();
        Files.delete(folder.lockFile());
        if (!existed) {
          Files.delete(folder.root());
        }
      }
    }
  }

  private static Path settle(Path path, UserPrincipal owner) throws IOException {
    PrivateFiles.sync(Files.setOwner(path, owner));
    return path;
  }

  private void requireEmpty() throws IOException {
    if (Files.notExists(folder.root())) {
      return;
    }
    var harmless = new HashSet<>(Set.of(folder.lockFile(), folder.root().resolve("lost+found")));
    if (Files.exists(draft.root())) {
      harmless.add(draft.root());
      harmless.addAll(folder.lasting());
    }
    try (Stream<Path> entries = Files.list(folder.root())) {
      if (!entries.allMatch(harmless::contains)) {
        throw new CommandException(
            "%s is not empty. Restore into an empty folder, named with --data."
                .formatted(folder.root()));
      }
    }
  }

  private void discard() throws IOException {
    for (Path part : folder.lasting()) {
      PrivateFiles.deleteFolder(part);
    }
    PrivateFiles.deleteFolder(draft.root());
  }
}
