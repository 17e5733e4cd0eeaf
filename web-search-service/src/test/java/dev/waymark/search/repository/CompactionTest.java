package dev.waymark.search.repository;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.objectstore.FolderStore;
import dev.waymark.common.objectstore.ObjectStore;
import dev.waymark.common.site.SiteId;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import dev.waymark.search.content.Addresses;
import dev.waymark.search.content.Contents;
import dev.waymark.search.content.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import okhttp3.HttpUrl;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/// On a real PostgreSQL, with a site for each test.
class CompactionTest {
  private static final AtomicInteger SITES = new AtomicInteger();

  @TempDir private static Path folder;
  @AutoClose private static TestServers servers;
  @AutoClose private static SingleConnectionDataSource database;

  private final SiteId site = new SiteId(SITES.incrementAndGet());
  private final JdbcClient jdbc = JdbcClient.create(database);
  private final ObjectStore store = new FolderStore(folder.resolve("objects"));
  private final StoredObjects objects = new StoredObjects(jdbc, store);
  private final Repository repository =
      new Repository(
          jdbc, store, objects, new TransactionTemplate(new JdbcTransactionManager(database)));
  private final Compaction compaction = new Compaction(jdbc, repository, objects);
  @AutoClose private final Contents contents = new Contents();

  @BeforeAll
  static void startPostgres() {
    servers = TestServers.start(folder, ServerKind.POSTGRES);
    String url = servers.settings().get("spring.datasource.url");
    String user = servers.settings().get("spring.datasource.username");
    String password = servers.settings().get("spring.datasource.password");
    Flyway.configure()
        .dataSource(url, user, password)
        .locations("filesystem:src/main/resources/db/migration")
        .load()
        .migrate();
    database = new SingleConnectionDataSource(url, user, password, /* suppressClose= */ true);
  }

  @Test
  void aMostlyOutdatedFileIsReplacedByOneWithItsCurrentRecords() {
    long sparse = put("old", "a", "b", "c", "d");
    long full = put("new", "a", "b");
    repository.delete(site, Addresses.idOf(urlOf("c")));

    compaction.run(site, Duration.ZERO);

    assertThat(files()).hasSize(2).contains(full).doesNotContain(sparse);
    assertThat(store.read(StoredObjects.keyOf(site, StoredObjects.Kind.PAGES, sparse))).isEmpty();
    assertThat(texts()).containsExactlyInAnyOrder("new a", "new b", "old d");
  }

  @Test
  void aFileThatIsMissingForAWhileIsRewrittenOnceItIsBack() throws IOException {
    long sparse = put("old", "a", "b", "c");
    put("new", "a", "b");
    Path file =
        folder
            .resolve("objects")
            .resolve(StoredObjects.keyOf(site, StoredObjects.Kind.PAGES, sparse).path());
    Path away = Files.move(file, folder.resolve("away"));

    assertThat(compaction.run(site, Duration.ZERO)).isFalse();
    Files.move(away, file);
    assertThat(compaction.run(site, Duration.ZERO)).isTrue();

    assertThat(file).doesNotExist();
    assertThat(texts()).containsExactlyInAnyOrder("new a", "new b", "old c");
  }

  @Test
  void aMostlyCurrentFileStaysUntilItIsAWeekOld() {
    List<Long> before = List.of(put("old", "a", "b", "c"), put("new", "a"));

    compaction.run(site, Duration.ZERO);
    assertThat(files()).isEqualTo(before);

    jdbc.sql("update object set created_at = now() - interval '169 hours' where site_id = ?")
        .param(site.value())
        .update();
    compaction.run(site, Duration.ZERO);
    assertThat(files()).hasSize(2).doesNotContain(before.getFirst()).contains(before.getLast());
    assertThat(texts()).containsExactlyInAnyOrder("new a", "old b", "old c");
  }

  @Test
  void aFileThatNoPageRefersToIsDeletedOnlyAfterTheGrace() {
    long unentered = repository.putFile(site, batchOf("lost", "a"));

    compaction.run(site, Duration.ofHours(1));
    assertThat(files()).containsExactly(unentered);

    compaction.run(site, Duration.ZERO);
    assertThat(files()).isEmpty();
  }

  @Test
  void pagesThatComeAfterTheirFileHasGoneAreRefused() {
    PageBatch late = batchOf("late", "a");
    long file = repository.putFile(site, late);
    compaction.run(site, Duration.ZERO);

    assertThatThrownBy(() -> repository.enter(site, late, file, null))
        .isInstanceOf(UnavailableException.class);
    assertThat(texts()).isEmpty();
  }

  @Test
  void smallFilesBecomeOneOnceThereAreSixteen() {
    IntStream.range(1, 16).forEach(page -> put("page", Integer.toString(page)));
    compaction.run(site, Duration.ZERO);
    assertThat(files()).hasSize(15);

    put("page", "16");
    compaction.run(site, Duration.ZERO);

    assertThat(files()).hasSize(1);
    assertThat(texts())
        .containsExactlyInAnyOrderElementsOf(
            IntStream.rangeClosed(1, 16).mapToObj(page -> "page " + page).toList());
  }

  /// Stores pages in one file, and gives its number.
  private long put(String edition, String... names) {
    PageBatch batch = batchOf(edition, names);
    long file = repository.putFile(site, batch);
    repository.enter(site, batch, file, null);
    return file;
  }

  private PageBatch batchOf(String edition, String... names) {
    var batch = new PageBatch();
    for (String name : names) {
      var page = new Source.Document(urlOf(name), name, edition + " " + name, "", null, null);
      batch.put(page, contents.read(page), /* imported= */ true, Instant.EPOCH);
    }
    return batch;
  }

  private static HttpUrl urlOf(String name) {
    return HttpUrl.get("https://shop.example/" + name);
  }

  private List<Long> files() {
    return jdbc.sql("select id from object where site_id = ? order by id")
        .param(site.value())
        .query(Long.class)
        .list();
  }

  /// Of every page, as its record has it.
  private List<String> texts() {
    return repository
        .pagesOf(site)
        .all()
        .map(page -> repository.read(site, page.location()).orElseThrow())
        .map(source -> ((Source.Document) source).text())
        .toList();
  }
}
