package dev.waymark.launcher.process;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/// Files and folders that only their owner can read.
public final class PrivateFiles {
  private static final int SECRET_BYTES = 32;
  private static final SecureRandom RANDOM = new SecureRandom();

  private PrivateFiles() {}

  public static Path createFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      sync(requireNonNull(Files.createDirectories(folder).toAbsolutePath().getParent()));
    }
    return Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
  }

  /// Replaces a file in one step, with mode 600. A crash leaves the old text or the new.
  public static Path write(Path file, String text) throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    Path draft = Files.createTempFile(folder, ".", ".draft");
    try {
      Files.writeString(draft, text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
      moveDurably(draft, file);
    } finally {
      Files.deleteIfExists(draft);
    }
    return file;
  }

  /// Writes settings in the format of [Properties], whose ASCII form every reader agrees on.
  public static Path write(Path file, Map<String, String> settings) throws IOException {
    var properties = new Properties();
    properties.putAll(settings);
    var text = new ByteArrayOutputStream();
    properties.store(text, null);
    return write(file, text.toString(US_ASCII));
  }

  /// Renames a file or folder, and returns once the new name would survive a power cut.
  public static void moveDurably(Path source, Path target) throws IOException {
    Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
    sync(requireNonNull(target.toAbsolutePath().getParent()));
  }

  /// Returns once a file's content, or a folder's list of names, is on the disk.
  public static void sync(Path path) throws IOException {
    try (var channel = FileChannel.open(path)) {
      channel.force(true);
    }
  }

  public static String newSecret() {
    byte[] bytes = new byte[SECRET_BYTES];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  /// Deletes a folder with all that it holds, if it exists. Links are not followed.
  public static void deleteFolder(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.toList().reversed()) {
          Files.delete(path);
        }
      }
    }
  }
}
