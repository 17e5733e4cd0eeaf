package dev.waymark.common.objectstore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.common.failure.DamagedFileException;
import dev.waymark.common.failure.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// What every [ObjectStore] does.
abstract class ObjectStoreContract {
  final ObjectKey root = new ObjectKey(UUID.randomUUID().toString());

  abstract ObjectStore store();

  /// Where its objects lie as files. Writing one there takes a fraction of a request's time.
  abstract Path objectFiles();

  /// One that cannot reach what it keeps objects in.
  abstract ObjectStore brokenStore() throws IOException;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3_000_000})
  void whatIsPutIsRead(int size) {
    var content = new byte[size];
    new Random(size).nextBytes(content);

    store().put(root.resolve("a/b.jpg"), content, "image/jpeg");

    assertThat(store().read(root.resolve("a/b.jpg")).orElseThrow()).isEqualTo(content);
  }

  @Test
  void aFileThatIsPutCanBeOpenedLocallyUntilItIsDeleted(@TempDir Path folder) throws IOException {
    ObjectKey key = root.resolve("a/b.txt");
    store().put(key, Files.writeString(folder.resolve("original"), "content"), "text/plain");

    assertThat(store().localFile(key, folder.resolve("copies/b"))).hasContent("content");

    store().delete(key);
    store().delete(key);
    assertThat(store().read(key)).isEmpty();
  }

  @Test
  void aPartIsReadByItself() {
    store().put(root.resolve("digits"), new byte[] {0, 1, 2, 3, 4}, "application/octet-stream");

    assertThat(store().read(root.resolve("digits"), 1, 3).orElseThrow()).containsExactly(1, 2, 3);
    assertThat(store().read(root.resolve("digits"), 4, 1).orElseThrow()).containsExactly(4);
    assertThat(store().read(root.resolve("digits"), 5, 1).orElseThrow()).isEmpty();
    assertThat(store().read(root.resolve("missing"), 0, 1)).isEmpty();
  }

  @Test
  void aPartBeyondTheEndIsShortAndNoOutage() {
    put("cut");

    assertThat(store().read(root.resolve("cut"), 2, 5).orElseThrow()).hasSize(1);
    assertThat(store().read(root.resolve("cut"), 9, 5).orElseThrow()).isEmpty();
  }

  /// Passes a file that holds this text.
  record Holds(String text) implements CheckedFiles.Check {
    @Override
    public void verify(Path file) throws IOException {
      if (!Files.readString(file).equals(text)) {
        throw new IOException("It holds something else");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"damaged", "missing"})
  void anObjectThatFailsItsCheckIsNotHandedOut(String key, @TempDir Path folder) {
    put("damaged");

    assertThatThrownBy(() ->
            new CheckedFiles(store())
                .open(root.resolve(key), folder.resolve("copy"), new Holds("whole")))
        .isInstanceOf(DamagedFileException.class)
        .hasMessageContaining(root.resolve(key).path());
  }

  @Test
  void aDamagedObjectIsNotReadAgainAtEachTry(@TempDir Path folder) {
    put("damaged");
    var files = new CheckedFiles(store());
    var readings = new AtomicInteger();
    CheckedFiles.Check failing =
        _ -> {
          throw new IOException("Reading " + readings.incrementAndGet());
        };
    Runnable attempt =
        () ->
            assertThatThrownBy(
                    () -> files.open(root.resolve("damaged"), folder.resolve("copy"), failing))
                .isInstanceOf(DamagedFileException.class);

    attempt.run();
    assertThat(readings.getAndSet(0)).isPositive();
    attempt.run();

    assertThat(readings).hasValue(0);
  }

  @Test
  void neitherAFolderNorAMissingKeyHasContent() {
    put("a/b");

    assertThat(store().read(root.resolve("a"))).isEmpty();
    assertThat(store().read(root.resolve("a/c"))).isEmpty();
  }

  @Test
  void deletingAFolderSparesThoseThatOnlyBeginLikeIt() {
    Stream.of("1/a", "1/b/c", "12/a").forEach(this::put);

    store().deleteFolder(root.resolve("1"));
    store().deleteFolder(root.resolve("never-there"));

    assertThat(
            Stream.of("1/a", "1/b/c", "12/a")
                .filter(key -> store().read(root.resolve(key)).isPresent()))
        .containsExactly("12/a");
  }

  @Test
  void aFolderOfMoreThanOneListingIsDeletedWhole() throws IOException {
    Path many = Files.createDirectories(objectFiles().resolve(root.resolve("many").path()));
    for (int number = 0; number <= 1000; number++) {
      Files.writeString(many.resolve("%04d".formatted(number)), "content");
    }
    assertThat(store().read(root.resolve("many/1000"))).isPresent();

    store().deleteFolder(root.resolve("many"));

    assertThat(store().read(root.resolve("many/0000"))).isEmpty();
    assertThat(store().read(root.resolve("many/1000"))).isEmpty();
  }

  @Test
  void anOutageIsNeverTakenForSuccessOrAbsence() throws IOException {
    try (ObjectStore broken = brokenStore()) {
      assertThatThrownBy(() -> broken.put(root.resolve("a"), new byte[1], "text/plain"))
          .isInstanceOf(UnavailableException.class);
      assertThatThrownBy(() -> broken.read(root.resolve("a")))
          .isInstanceOf(UnavailableException.class);
    }
  }

  private void put(String key) {
    store().put(root.resolve(key), key.getBytes(UTF_8), "text/plain");
  }
}
