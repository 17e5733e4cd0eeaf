package dev.waymark.common.objectstore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.common.failure.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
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
  Path objectFiles() {
    return folder;
  }

  @Override
  ObjectStore brokenStore() throws IOException {
    return new FolderStore(Files.createFile(folder.resolve("not-a-folder")));
  }

  @Test
  void aWriteThatFailsHalfwayLeavesNothing(@TempDir Path unreadable) {
    assertThatThrownBy(() -> store().put(root.resolve("a"), unreadable, "text/plain"))
        .isInstanceOf(UnavailableException.class);

    assertThat(folder.resolve(root.path())).isEmptyDirectory();
  }

  @Test
  void theFileAndThenEveryFolderAboveItAreForcedToDisk(@TempDir Path scratch) throws IOException {
    Path events = scratch.resolve("events.jfr");
    try (var recording = new Recording()) {
      recording.enable("jdk.FileForce").withoutThreshold();
      recording.start();
      store().put(new ObjectKey("a/b/file"), new byte[1], "text/plain");
      store().delete(new ObjectKey("a/b/file"));
      recording.dump(events);
    }

    assertThat(
            RecordingFile.readAllEvents(events).stream()
                .sorted(Comparator.comparing(RecordedEvent::getStartTime)))
        .map(event -> folder.relativize(Path.of(event.getString("path"))).toString())
        .containsExactly("a/b/.file", "a/b", "a", "", "a/b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"..", "a/../../b", "/a", "a//b", ".draft", "a\\b", ""})
  void noKeyLeadsOutOfItsFolder(String step) {
    assertThatThrownBy(() -> root.resolve(step)).isInstanceOf(IllegalArgumentException.class);
  }
}
