package dev.waymark.launcher.local;

import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.process.ProcessIdentity;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/// What a launcher tells other commands about its platform, in a file that only its owner can read.
///
/// @param serverSettings the Spring settings that reach the servers which the launcher started
public record RunningPlatform(
    ProcessIdentity launcher,
    URI url,
    String adminKey,
    Map<String, String> serverSettings,
    List<Part> parts) {

  /// The platform that runs in a folder. The file of a launcher that was killed does not count, nor
  /// does a damaged one.
  public static Optional<RunningPlatform> in(DataFolder folder) throws IOException {
    try {
      return Optional.of(
              JsonMapper.shared()
                  .readValue(Files.readAllBytes(file(folder)), RunningPlatform.class))
          .filter(platform -> platform.launcher.find().isPresent());
    } catch (NoSuchFileException | JacksonException _) {
      return Optional.empty();
    }
  }

  public void publishIn(DataFolder folder) throws IOException {
    PrivateFiles.write(file(folder), JsonMapper.shared().writeValueAsString(this));
  }

  /// The parts as they are at this moment.
  public List<Part> checkedParts() {
    // Not on virtual threads: an exiting JVM would wait 300 ms for their poller.
    return parts.parallelStream().map(Part::checked).toList();
  }

  @Override
  public String toString() {
    return "Waymark at " + url;
  }

  private static Path file(DataFolder folder) {
    return folder.run().resolve("platform.json");
  }
}
