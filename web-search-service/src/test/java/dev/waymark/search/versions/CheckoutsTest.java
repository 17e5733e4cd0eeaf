package dev.waymark.search.versions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.common.failure.DamagedFileException;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.objectstore.CheckedFiles;
import dev.waymark.common.objectstore.FolderStore;
import dev.waymark.common.objectstore.ObjectKey;
import dev.waymark.common.objectstore.ObjectStore;
import dev.waymark.common.site.SiteId;
import dev.waymark.search.index.PageCodec;
import dev.waymark.search.repository.StoredObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import org.apache.lucene.codecs.Codec;
import org.apache.lucene.codecs.FilterCodec;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.NIOFSDirectory;
import org.apache.lucene.store.NoLockFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckoutsTest {
  private static final SiteId SITE = SiteId.DEFAULT;

  private Path folder;
  private ObjectStore store;

  @BeforeEach
  void chooseFolder(@TempDir Path empty) {
    folder = empty;
    store = new FolderStore(folder.resolve("objects"));
  }

  @Test
  void anyFileThatIsDamagedOrCutShortIsNoticedAndNotOpened() throws IOException {
    Version version = storeIndex(new PageCodec());
    var checkouts = new Checkouts(new CheckedFiles(store), folder.resolve("searcher"));
    for (long object : version.files().values()) {
      Path file = folder.resolve("objects").resolve(keyOf(object).path());
      byte[] whole = Files.readAllBytes(file);
      byte[] flipped = whole.clone();
      flipped[whole.length / 2] ^= 1;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, whole.length - 1), new byte[0])) {
        Files.write(file, whole);
        checkouts.open(SITE, version).close();
        assertThat(checkouts.isDamaged(SITE)).isFalse();

        Files.setLastModifiedTime(Files.write(file, damaged), FileTime.from(Instant.EPOCH));

        assertThat(checkouts.isDamaged(SITE)).isTrue();
        assertThatThrownBy(() -> checkouts.open(SITE, version))
            .isInstanceOf(DamagedFileException.class);
      }
      Files.write(file, whole);
    }
  }

  /// Damage would have it built anew, and its files deleted.
  @Test
  void aNewerFormatIsRefusedAndNotTakenForDamage() throws IOException {
    Version version = storeIndex(new FilterCodec("WaymarkPages2", new PageCodec()) {});
    var checkouts = new Checkouts(new CheckedFiles(store), folder.resolve("searcher"));

    assertThatThrownBy(() -> checkouts.open(SITE, version))
        .isExactlyInstanceOf(UnavailableException.class)
        .hasMessageContaining("newer format");
  }

  private Version storeIndex(Codec codec) throws IOException {
    var files = new HashMap<String, Long>();
    try (var index = new NIOFSDirectory(folder.resolve("written"), NoLockFactory.INSTANCE)) {
      try (var writer = new IndexWriter(index, new IndexWriterConfig().setCodec(codec))) {
        writer.addDocument(new Document());
      }
      for (String name : index.listAll()) {
        long object = files.size();
        store.put(keyOf(object), index.getDirectory().resolve(name), "application/octet-stream");
        files.put(name, object);
      }
    }
    return new Version(1, 1, files, 1, 0);
  }

  private static ObjectKey keyOf(long object) {
    return StoredObjects.keyOf(SITE, StoredObjects.Kind.INDEX, object);
  }
}
