package dev.waymark.launcher.local;

import dev.waymark.launcher.process.Checkout;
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
  private static final String FORMAT = "1";
  private static final String FORMAT_FILE = "waymark.format";
  private static final String LOCK_FILE = "waymark.lock";
  private static final List<String> FOLDERS =
      List.of("logs", "run", "secrets", "servers", "services");

  public DataFolder {
    root = root.toAbsolutePath().normalize();
  }

  /// The folder of a `--data` option, or without one `data/` in the project.
  public static DataFolder givenOrDefault(@Nullable Path given) {
    return new DataFolder(given != null ? given : Checkout.root().resolve("data"));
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

  /// Makes the folder if need be, and holds it until the result is closed or this process ends.
  public Closeable claim() throws IOException {
    Files.createDirectories(root);
    if (Files.notExists(root.resolve(FORMAT_FILE)) && Files.notExists(root.resolve(LOCK_FILE))) {
      adopt();
    }
    FileChannel lock =
        FileChannel.open(
            root.resolve(LOCK_FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (lock.tryLock() == null) {
        String holder =
            RunningPlatform.in(this)
                .map(platform ->
                    " (pid %d, at %s)".formatted(platform.launcher().pid(), platform.url()))
                .orElse("");
        throw new CommandException(
            "The data folder %s is in use by another Waymark%s. Stop that one, or choose another folder with --data."
                .formatted(root, holder));
      }
      requireKnownFormat();
      for (String name : FOLDERS) {
        PrivateFiles.createFolder(root.resolve(name));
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
    String format = Files.readString(file).strip();
    if (!format.equals(FORMAT)) {
      throw new CommandException(
          "The data folder %s has format %s, and this release reads format %s. It was left untouched."
              .formatted(root, format, FORMAT));
    }
  }
}
