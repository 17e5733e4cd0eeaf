package dev.waymark.launcher.files;

import static java.util.Objects.requireNonNull;

import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.terminal.CommandException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/// A file that a command was asked to write. It has mode 600, and appears, or replaces an earlier
/// one, only once it is whole and on the disk.
public final class OutputFile {
  /// Writes the content, and leaves the stream open.
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private OutputFile() {}

  public static void write(Path file, Content content) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new CommandException(file + " is not a regular file.");
    }
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new CommandException(folder + " is not a folder that you can write to.");
    }
    Path draft = Files.createTempFile(folder, ".", ".partial");
    draft.toFile().deleteOnExit();
    try (var out = new FileOutputStream(draft.toFile())) {
      content.writeTo(out);
      out.getFD().sync();
      PrivateFiles.moveDurably(draft, file);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
