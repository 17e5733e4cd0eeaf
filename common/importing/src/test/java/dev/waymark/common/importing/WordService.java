package dev.waymark.common.importing;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.importing.file.Column;
import dev.waymark.common.importing.file.Numbered;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.common.web.problems.ProblemHandler;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.http.ResponseEntity;
import org.springframework.http.client.ReactorResourceFactory;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;

/// The smallest service that imports and exports, with a store that tests can watch and break.
@SpringBootConfiguration
@EnableAutoConfiguration(excludeName = "dev.waymark.common.web.WebConfiguration")
@EnableConfigurationProperties(PlatformSettings.class)
@Import(ProblemHandler.class)
@RestController
class WordService {
  private static final Column WORD = Column.required("word");
  private static final Column DATE = Column.optional("date");

  private final ObjectProvider<Imports> imports;
  private final ObjectProvider<Exports> exports;

  final List<Written> written = new CopyOnWriteArrayList<>();
  final Set<SiteId> deleted = ConcurrentHashMap.newKeySet();
  final List<SiteId> purgedAgain = new CopyOnWriteArrayList<>();
  volatile Instant now = Instant.parse("2027-03-01T12:00:00Z");
  volatile LongConsumer beforeBatchAtLine = _ -> {};

  record Written(UUID importId, long line, String value) {}

  WordService(ObjectProvider<Imports> imports, ObjectProvider<Exports> exports) {
    this.exports = exports;
    this.imports = imports;
  }

  /// Event loops of its own let one instance stop while another in this JVM goes on.
  @Bean
  ReactorResourceFactory eventLoops() {
    var loops = new ReactorResourceFactory();
    loops.setUseGlobalResources(false);
    loops.setShutdownQuietPeriod(Duration.ZERO);
    return loops;
  }

  @Bean
  DeletedSites deletedSites() {
    return new DeletedSites(deleted::contains, purgedAgain::add);
  }

  @Bean
  Clock clock() {
    InstantSource source = () -> now;
    return source.withZone(ZoneOffset.UTC);
  }

  @PostMapping("/{rows}/import")
  ResponseEntity<Object> receive(
      ServerHttpRequest request, @PathVariable ImportKind.Rows rows, @RequestParam int site) {
    return imports.getObject().receive(request, new SiteId(site), kind(rows), this::write);
  }

  @GetMapping("/{rows}/import/{id}")
  ImportJob job(
      @PathVariable ImportKind.Rows rows, @PathVariable String id, @RequestParam int site) {
    return imports.getObject().job(new SiteId(site), kind(rows).name(), id);
  }

  @GetMapping("/export")
  ResponseEntity<Flux<DataBuffer>> export(
      @RequestParam int site, @RequestParam int rows, @RequestParam int failAt) {
    var kind = kind(ImportKind.Rows.ADD_UP);
    return exports
        .getObject()
        .csv(
            new SiteId(site),
            kind.name(),
            kind.columns(),
            () -> IntStream.range(0, rows).mapToObj(row -> exported(row, failAt)));
  }

  private static List<Object> exported(int row, int failAt) {
    if (row == failAt) {
      throw new UnavailableException("The store is down");
    }
    return List.of("word " + row, LocalDate.EPOCH);
  }

  private static ImportKind<String> kind(ImportKind.Rows rows) {
    return new ImportKind<>(
        rows.name(),
        rows,
        List.of(WORD, DATE),
        row -> row.text(WORD) + " " + row.date(DATE, row.today()),
        2);
  }

  private void write(UUID importId, Stream<List<Numbered<String>>> batches) {
    batches.forEach(rows -> store(importId, rows));
  }

  private void store(UUID importId, List<Numbered<String>> rows) {
    beforeBatchAtLine.accept(rows.getFirst().line());
    rows.forEach(row -> written.add(new Written(importId, row.line(), row.value())));
  }
}
