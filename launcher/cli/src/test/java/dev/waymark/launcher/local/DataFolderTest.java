package dev.waymark.launcher.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
  @TempDir Path root;

  @Test
  void aNewFolderIsPrivate() throws IOException {
    new DataFolder(root.resolve("new")).claim("").close();

    assertThat(mode(root.resolve("new"))).isEqualTo("rwx------");
  }

  @Test
  void aFolderWithOtherFilesKeepsItsModeAndGetsPrivateSubfolders() throws IOException {
    Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwxr-xr-x"));
    Files.writeString(root.resolve("notes.txt"), "mine");

    new DataFolder(root).claim("").close();
    new DataFolder(root).createFolders();

    assertThat(mode(root)).isEqualTo("rwxr-xr-x");
    assertThat(mode(root.resolve("secrets"))).isEqualTo("rwx------");
  }

  @Test
  void someoneElsesRunFolderIsNotTakenOver() throws IOException {
    Files.createDirectory(root.resolve("run"));

    assertThatThrownBy(() -> new DataFolder(root).claim(""))
        .hasMessageContaining("is not a Waymark data folder");
  }

  @Test
  void aNewerFormatIsRefused() throws IOException {
    Files.writeString(root.resolve("waymark.format"), "2\n");

    assertThatThrownBy(() -> new DataFolder(root).claim("")).hasMessageContaining("has format 2");
    assertThat(root.resolve("servers")).doesNotExist();
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }
}
