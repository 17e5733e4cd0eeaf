package dev.waymark.e2e.formats;

import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;

/// A tmpfs on a folder of the test's own, which can be made full and given room again.
record SmallDisk(Path folder) implements AutoCloseable {
  private static final String ROOMY = "size=3g";

  /// Skips the test where that is not allowed.
  static SmallDisk mount(Path folder) throws IOException, InterruptedException {
    Files.createDirectories(folder);
    try {
      Commands.run(
          List.of("mount", "-t", "tmpfs", "-o", ROOMY + ",mode=700", "tmpfs", folder.toString()));
    } catch (IOException e) {
      Assumptions.abort("It needs the right to mount a tmpfs: " + e.getMessage());
    }
    return new SmallDisk(folder);
  }

  /// Shrinks it to a little more than it holds, and takes up the rest.
  void fill() throws IOException, InterruptedException {
    FileStore disk = Files.getFileStore(folder);
    resize("size=" + (disk.getTotalSpace() - disk.getUnallocatedSpace() + (8 << 20)));
    assertThatIOException()
        .isThrownBy(() -> Files.write(folder.resolve("ballast"), new byte[64 << 20]));
  }

  void makeRoom() throws IOException, InterruptedException {
    resize(ROOMY);
    Files.delete(folder.resolve("ballast"));
  }

  private void resize(String size) throws IOException, InterruptedException {
    Commands.run(List.of("mount", "-o", "remount," + size, folder.toString()));
  }

  /// Also takes the disks that are mounted inside it.
  @Override
  public void close() throws IOException {
    try {
      Commands.run(List.of("umount", "--recursive", "--lazy", folder.toString()));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
