package dev.waymark.launcher.local;

import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.process.UserFolders;
import dev.waymark.launcher.terminal.CommandException;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Finds this user's running platforms, whatever their data folders. Each launcher leaves a link to
/// its folder, named by its pid, in the user's state folder.
public final class LocalPlatforms {
  private LocalPlatforms() {}

  /// Makes a platform known until the result is closed.
  public static Closeable register(DataFolder folder) throws IOException {
    PrivateFiles.createFolder(registry());
    for (Path link : links()) {
      if (ProcessHandle.of(Long.parseLong(link.getFileName().toString())).isEmpty()) {
        Files.deleteIfExists(link);
      }
    }
    Path link = registry().resolve(Long.toString(ProcessHandle.current().pid()));
    Files.deleteIfExists(link);
    Files.createSymbolicLink(link, folder.root());
    return () -> Files.deleteIfExists(link);
  }

  /// The platform in the given folder; else that in the default folder; else the only one.
  public static RunningPlatform choose(@Nullable Path data) throws IOException {
    DataFolder folder = DataFolder.givenOrDefault(data);
    Optional<RunningPlatform> there = RunningPlatform.in(folder);
    if (there.isPresent()) {
      return there.get();
    }
    if (data != null) {
      throw new CommandException("Waymark is not running in %s.".formatted(folder.root()));
    }
    Map<Path, RunningPlatform> running = all();
    return switch (running.size()) {
      case 0 -> throw new CommandException("Waymark is not running. Start it with `waymark up`.");
      case 1 -> running.values().iterator().next();
      default ->
          throw new CommandException(
              running.entrySet().stream()
                  .map(entry ->
                      "\n  --data %s  (%s)".formatted(entry.getKey(), entry.getValue().url()))
                  .collect(
                      Collectors.joining("", "Several platforms are running. Choose one:", "")));
    };
  }

  /// The platform that listens at exactly this address, in the given folder or else in any.
  public static Optional<RunningPlatform> at(URI url, @Nullable Path data) throws IOException {
    Stream<RunningPlatform> candidates =
        data != null ? RunningPlatform.in(new DataFolder(data)).stream() : all().values().stream();
    URI wanted = URI.create(url.toString().replace("://localhost:", "://" + Loopback.HOST + ":"));
    return candidates.filter(platform -> platform.url().equals(wanted)).findAny();
  }

  private static Map<Path, RunningPlatform> all() throws IOException {
    Map<Path, RunningPlatform> running = new TreeMap<>();
    for (Path link : links()) {
      try {
        var folder = new DataFolder(link.toRealPath());
        RunningPlatform.in(folder).ifPresent(platform -> running.put(folder.root(), platform));
      } catch (NoSuchFileException _) {
        // The platform has just stopped, or its folder is gone.
      }
    }
    return running;
  }

  private static List<Path> links() throws IOException {
    if (!Files.isDirectory(registry())) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(registry())) {
      return entries.filter(Files::isSymbolicLink).toList();
    }
  }

  private static Path registry() {
    return UserFolders.state().resolve("running");
  }
}
