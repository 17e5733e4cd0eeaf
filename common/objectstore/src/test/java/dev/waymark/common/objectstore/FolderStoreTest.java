package dev.waymark.common.objectstore;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderStoreTest extends ObjectStoreContract {
  @TempDir private Path folder;

  @Override
  ObjectStore store() {
    return new FolderStore(folder);
  }

  @Override
  ObjectStore brokenStore() throws IOException {
    return new FolderStore(Files.createFile(folder.resolve("not-a-folder")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"..", "a/../../b", "/a", "a//b", ".draft", "a\\b", ""})
  void noKeyLeadsOutOfItsFolder(String step) {
    assertThatThrownBy(() -> root.resolve(step)).isInstanceOf(IllegalArgumentException.class);
  }
}
