package dev.waymark.launcher.local;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.waymark.launcher.process.Installation;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.terminal.CommandException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The folder in which one platform keeps everything.
public record DataFolder(Path root) {
  /// The version of the layout, and of what the parts store.
  public static final String FORMAT = "1";

  private static final String FORMAT_FILE = "waymark.format";
  private static final String EXTERNAL_FILE = "waymark.external";
  private static final String LOCK_FILE = "waymark.lock";
  private static final List<String> FOLDERS =
      List.of("logs", "run", "secrets", "servers", "services");

  public DataFolder {
    root = root.toAbsolutePath().normalize();
  }

  /// The folder of a `--data` option, or without one the installation's own.
  public static DataFolder givenOrDefault(@Nullable Path given) {
    return new DataFolder(given != null ? given : Installation.current().defaultDataFolder());
  }

  public Path adminKey() {
    return root.resolve("admin.key");
  }

  public Path logs() {
    return root.resolve("logs");
  }

  /// What matters only while the platform runs. It is emptied at every start and stop.
  public Path run() {
    return root.resolve("run");
  }

  public Path secret(String name) {
    return root.resolve("secrets").resolve(name);
  }

  public Path server(String part) {
    return root.resolve("servers").resolve(part);
  }

  public Path service(String part) {
    return root.resolve("services").resolve(part);
  }

  /// Where a release unpacks PostgreSQL and Redis.
  public Path nativePrograms() {
    return server("programs");
  }

  public boolean isInsideAService(Path path) {
    return path.startsWith(root.resolve("services"));
  }

  /// The files and folders that hold the platform's state: not its logs, nor anyone else's files.
  public List<Path> lasting() {
    return Stream.of(FORMAT_FILE, EXTERNAL_FILE, "admin.key", "secrets", "servers", "services")
        .map(root::resolve)
        .toList();
  }

  /// Where a restore unpacks. It exists only until that has finished.
  public Path unfinishedRestore() {
    return root.resolve("waymark.restoring");
  }

  public Path lockFile() {
    return root.resolve(LOCK_FILE);
  }

  /// Whether a platform has ever been started here.
  public boolean exists() {
    return Files.exists(root.resolve(FORMAT_FILE));
  }

  /// The state that the last start took from elsewhere, in words for people.
  public List<String> external() throws IOException {
    Path file = root.resolve(EXTERNAL_FILE);
    return Files.exists(file) ? Files.readAllLines(file, ISO_8859_1) : List.of();
  }

  public void noteExternal(List<String> external) throws IOException {
    PrivateFiles.write(root.resolve(EXTERNAL_FILE), String.join("\n", external));
  }

  /// Makes the folder if need be, and holds it as [#lock] does.
  public Closeable claim(String advice) throws IOException {
    Files.createDirectories(root);
    if (!exists() && Files.notExists(lockFile())) {
      adopt();
    }
    Closeable lock = lock(advice);
    try {
      if (Files.exists(unfinishedRestore())) {
        throw new CommandException(
            "A restore into %s did not finish. Run `waymark restore` again.".formatted(root));
      }
      requireKnownFormat();
      return lock;
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /// Makes what a platform needs to start.
  public void createFolders() throws IOException {
    for (String name : FOLDERS) {
      PrivateFiles.createFolder(root.resolve(name));
    }
  }

  /// Holds the folder until the result is closed or this process ends.
  ///
  /// @param advice for the user, if another process holds it
  public Closeable lock(String advice) throws IOException {
    FileChannel lock =
        FileChannel.open(lockFile(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (lock.tryLock() == null) {
        String holder =
            RunningPlatform.in(this)
                .map(platform ->
                    " (pid %d, at %s)".formatted(platform.launcher().pid(), platform.url()))
                .orElse("");
        throw new CommandException(
            "The data folder %s is in use by another Waymark%s. %s"
                .formatted(root, holder, advice));
      }
      return lock;
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /// A folder with other things in it, such as a home folder, keeps its mode and its contents.
  private void adopt() throws IOException {
    for (String name : FOLDERS) {
      if (Files.exists(root.resolve(name))) {
        throw new CommandException(
            "%s is not a Waymark data folder, and has a `%s` of its own. Choose an empty folder with --data."
                .formatted(root, name));
      }
    }
    try (Stream<Path> entries = Files.list(root)) {
      if (entries.findAny().isEmpty()) {
        PrivateFiles.createFolder(root);
      }
    }
  }

  private void requireKnownFormat() throws IOException {
    Path file = root.resolve(FORMAT_FILE);
    if (Files.notExists(file)) {
      PrivateFiles.write(file, FORMAT + "\n");
    }
    String format = Files.readString(file, ISO_8859_1).strip();
    if (!format.matches("\\d+")) {
      throw new CommandException(
          "%s is damaged. It should hold the number of the folder's format, which is %s for this release."
              .formatted(file, FORMAT));
    }
    if (!format.equals(FORMAT)) {
      throw new CommandException(
          "The data folder %s has format %s, and this release reads format %s. It was left untouched."
              .formatted(root, format, FORMAT));
    }
  }
}
