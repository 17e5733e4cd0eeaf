package dev.waymark.launcher.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.waymark.launcher.local.DataFolder;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.terminal.CommandException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// The commands on a small folder, with no platform.
class BackupTest {
  private static final String MANIFEST =
      """
      {"format": 1, "dataFormat": "1", "madeAt": "2027-01-05T00:00:00Z", "machine": "any", "bytes": 0, "external": []}
      """;
  private static final String SEGMENT = "servers/kafka/log/scores-0/00000000000000000000";

  @TempDir Path workspace;
  private DataFolder data;
  private Path file;
  private Path target;

  @BeforeEach
  void makeData() throws IOException {
    data = new DataFolder(workspace.resolve("data"));
    file = workspace.resolve("backup.tar.gz");
    target = workspace.resolve("new place");
    data.claim("").close();
    data.createFolders();
    put("admin.key", 65);
    put("secrets/hash-key", 65);
    put("servers/postgres/cluster/base/1", 300_000);
    put("servers/objects/" + "long ".repeat(30), 10);
    put(SEGMENT + ".log", 1_000);
    put(SEGMENT + ".index", 8);
    put("services/gateway/sites-v1.json", 100);
    Files.createDirectories(data.server("postgres/cluster/pg_tblspc"));
  }

  @Test
  void aRestoredFolderHoldsTheSameAndIsPrivate() throws IOException {
    backUp();
    restore();

    assertThat(contentsOf(target)).isEqualTo(contentsOf(data.root())).hasSizeGreaterThan(15);
    assertThat(mode(file)).isEqualTo("rw-------");
    assertThat(mode(target)).isEqualTo("rwx------");
    assertThat(mode(target.resolve("admin.key"))).isEqualTo("rw-------");
    assertThat(mode(target.resolve("servers/postgres/cluster"))).isEqualTo("rwx------");
  }

  @Test
  void whatIsMadeAgainOrIsNotWaymarksIsLeftOut() throws IOException {
    Map<String, String> state = contentsOf(data.root());
    put("notes.txt", 1);
    put("logs/gateway.log", 1);
    put("run/gateway.properties", 1);
    put("servers/programs/bin/postgres", 1);
    put(SEGMENT + ".timeindex", 100_000);
    Files.createSymbolicLink(data.service("gateway").resolve("link"), data.adminKey());

    backUp();
    restore();

    assertThat(contentsOf(target)).isEqualTo(state);
    assertThat(target.resolve("logs")).doesNotExist();
  }

  @Test
  void aPartThatWasMovedToAnotherDiskIsFollowedAndMissedIfThatIsGone() throws IOException {
    Map<String, String> state = contentsOf(data.root());
    Path elsewhere = Files.move(data.server("objects"), workspace.resolve("elsewhere"));
    Files.createSymbolicLink(data.server("objects"), elsewhere);

    backUp();
    restore();
    PrivateFiles.deleteFolder(elsewhere);

    assertThat(contentsOf(target)).isEqualTo(state);
    byte[] earlier = Files.readAllBytes(file);
    assertThatThrownBy(this::backUp).hasMessageContaining(data.server("objects") + " is neither");
    assertThat(file).hasBinaryContent(earlier);
  }

  @Test
  void theBackupSaysWhatItLacks() throws IOException {
    data.noteExternal(List.of("Kafka", "the hash key"));

    backUp();

    try (InputStream content = Files.newInputStream(file)) {
      assertThat(new BackupReader(file, content).manifest().external())
          .containsExactly("Kafka", "the hash key");
    }
  }

  @Test
  void aFileInsideTheDataFolderIsRefusedUnderAnyName() throws IOException {
    file = Files.createSymbolicLink(workspace.resolve("alias"), data.logs()).resolve("b.tar.gz");

    assertThatThrownBy(this::backUp).hasMessageContaining("is inside the data folder");
  }

  @Test
  void aFolderThatIsNotWaymarksIsNotBackedUp() {
    data = new DataFolder(workspace.resolve("typo"));

    assertThatThrownBy(this::backUp).hasMessageContaining("is not a Waymark data folder");
    assertThat(data.root()).doesNotExist();
  }

  @Test
  void aFolderThatIsNotEmptyIsLeftAlone() throws IOException {
    backUp();
    put("admin.key", 66);
    Map<String, String> state = contentsOf(data.root());
    target = data.root();

    assertThatThrownBy(this::restore).hasMessageContaining("is not empty");
    assertThat(contentsOf(target)).isEqualTo(state);
  }

  @Test
  void aNewVolumeCountsAsEmpty() throws IOException {
    Files.createDirectories(target.resolve("lost+found"));
    backUp();

    restore();

    assertThat(target.resolve("admin.key")).hasSameBinaryContentAs(data.adminKey());
  }

  @Test
  void rootRestoresForTheFoldersOwner() throws IOException {
    assumeTrue(
        Files.getAttribute(workspace, "unix:uid").equals(0), "Only root can give files away");
    Files.setAttribute(Files.createDirectory(target), "unix:uid", 1234);
    backUp();

    restore();

    try (Stream<Path> paths = Files.walk(target)) {
      assertThat(paths)
          .allSatisfy(path -> assertThat(Files.getAttribute(path, "unix:uid")).isEqualTo(1234));
    }
  }

  @Test
  void aBackupCutAnywhereLeavesNothing() throws IOException {
    backUp();
    byte[] whole = Files.readAllBytes(file);

    for (int length :
        List.of(0, 5, 100, 2_000, whole.length / 2, whole.length - 9, whole.length - 1)) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertRefused("damaged");
    }
  }

  @Test
  void aChangedBitAnywhereLeavesNothing() throws IOException {
    backUp();
    byte[] whole = Files.readAllBytes(file);

    for (int place : List.of(0, 2_000, whole.length / 2, whole.length - 6, whole.length - 1)) {
      byte[] changed = whole.clone();
      changed[place] ^= 4;
      Files.write(file, changed);
      assertRefused("damaged");
    }
  }

  @Test
  void aFailedRestoreLeavesAnEmptyFolderEmpty() throws IOException {
    Files.createDirectory(target);
    craft(MANIFEST, new TarArchiveEntry("admin.key"));

    assertThatThrownBy(this::restore).hasMessageContaining("holds no data folder");
    assertThat(target).isEmptyDirectory();
  }

  @Test
  void anInterruptedRestoreLeavesNothing() throws IOException {
    backUp();
    try (InputStream content = Files.newInputStream(file);
        var restoration = new Restoration(new DataFolder(target))) {
      var backup = new BackupReader(file, content);
      Thread.currentThread().interrupt();
      assertThatThrownBy(() -> backup.unpackInto(restoration.draft(), new Progress("Restoring", 1)))
          .hasMessage("Restoring was interrupted.");
    }

    assertThat(target).doesNotExist();
  }

  @Test
  void afterAKilledRestoreNoPlatformStartsAndTheNextRestoreSucceeds() throws IOException {
    var folder = new DataFolder(target);
    Files.createDirectories(folder.unfinishedRestore().resolve("servers"));
    Files.createFile(folder.lockFile());
    Files.createFile(folder.adminKey());
    backUp();

    assertThatThrownBy(() -> folder.claim("")).hasMessageContaining("did not finish");
    restore();

    assertThat(contentsOf(target)).isEqualTo(contentsOf(data.root()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../../escaped",
        "secrets/../../../escaped",
        "run/postgres.pid",
        "WORKSPACE/escaped"
      })
  void anEntryOutsideThePlatformsStateIsRefused(String name) throws IOException {
    craft(
        MANIFEST,
        new TarArchiveEntry(
            name.replace("WORKSPACE", workspace.toString()), /* preserveAbsolutePath= */ true));

    assertRefused("is not a file or folder of a data folder");
    assertThat(workspace.resolve("escaped")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      bytes = {TarArchiveEntry.LF_SYMLINK, TarArchiveEntry.LF_LINK, TarArchiveEntry.LF_FIFO})
  void aLinkOrASpecialFileIsRefused(byte kind) throws IOException {
    var entry = new TarArchiveEntry("secrets", kind);
    entry.setLinkName(workspace.toString());
    craft(MANIFEST, entry);

    assertRefused("is not a file or folder of a data folder");
  }

  @Test
  void aNewerFormatIsRefused() throws IOException {
    craft("{\"format\": 2}");
    assertRefused("The backup has format 2");

    craft(MANIFEST.replace("\"1\"", "\"2\""));
    assertRefused("The backup's data has format 2");
  }

  @Test
  void anotherKindOfFileIsRefused() throws IOException {
    Files.writeString(file, "query,count\n");
    assertRefused("was not made by `waymark backup`");

    craft("{\"format\": 1, \"dataFormat\": \"1\", \"bytes\": 0}");
    assertRefused("was not made by `waymark backup`");
  }

  private void backUp() throws IOException {
    var command = new BackupCommand();
    command.file = file;
    command.data = data.root();
    assertThat(command.call()).isZero();
  }

  private void restore() throws IOException {
    var command = new RestoreCommand();
    command.file = file;
    command.data = target;
    assertThat(command.call()).isZero();
  }

  private void assertRefused(String reason) {
    assertThatThrownBy(this::restore)
        .isInstanceOf(CommandException.class)
        .hasMessageContaining(reason);
    assertThat(target).doesNotExist();
  }

  private void put(String name, int length) throws IOException {
    byte[] content = new byte[length];
    new Random(length).nextBytes(content);
    Path path = data.root().resolve(name);
    Files.createDirectories(path.getParent());
    Files.write(path, content);
  }

  private void craft(String manifest, TarArchiveEntry... entries) throws IOException {
    try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(file)))) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      var first = new TarArchiveEntry(Manifest.NAME);
      first.setSize(manifest.length());
      tar.putArchiveEntry(first);
      tar.write(manifest.getBytes(UTF_8));
      tar.closeArchiveEntry();
      for (TarArchiveEntry entry : entries) {
        tar.putArchiveEntry(entry);
        tar.closeArchiveEntry();
      }
    }
  }

  /// By name, each file's second of modification and hash. Only a start makes `logs` and `run`.
  private static Map<String, String> contentsOf(Path root) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.toList()) {
        contents.put(
            root.relativize(path).toString(),
            Files.isDirectory(path)
                ? "folder"
                : Files.getLastModifiedTime(path).to(TimeUnit.SECONDS)
                    + " "
                    + Arrays.hashCode(Files.readAllBytes(path)));
      }
    }
    contents.keySet().removeAll(Set.of("logs", "run", "waymark.lock"));
    return contents;
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }
}
