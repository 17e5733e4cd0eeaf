package dev.waymark.common.importing;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.importing.file.Findings;
import dev.waymark.common.importing.file.ImportFile;
import dev.waymark.common.importing.file.JsonForm;
import dev.waymark.common.importing.file.Refusals;
import dev.waymark.common.importing.file.RowLimit;
import dev.waymark.common.importing.file.Spool;
import dev.waymark.common.importing.file.Validation;
import dev.waymark.common.site.SiteId;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.UUID;

/// Takes a spooled file through validation and the ledger to its writer.
final class Pipeline {
  private final Ledger ledger;
  private final DeletedSites deleted;
  private final Clock clock;
  private final MeterRegistry meters;

  Pipeline(Ledger ledger, DeletedSites deleted, Clock clock, MeterRegistry meters) {
    this.ledger = ledger;
    this.deleted = deleted;
    this.clock = clock;
    this.meters = meters;
  }

  /// What a sender asks for.
  record Order<T>(SiteId site, ImportKind<T> kind, ImportOptions options, BatchWriter<T> writer) {}

  <T> ImportResult run(Order<T> order, Spool spool, Progress progress) throws IOException {
    JsonForm json = order.kind().json();
    try (InputStream converted = json == null ? null : json.convert(spool.open()).orElse(null);
        Spool lines = converted == null ? null : spool.convertedTo(converted);
        var limit = new RowLimit(order.kind().maxRowCharacters())) {
      return run(order, requireNonNullElse(lines, spool), spool.hash(), limit, progress);
    }
  }

  /// @param hash of the file as it was sent
  private <T> ImportResult run(
      Order<T> order, Spool spool, String hash, RowLimit limit, Progress progress)
      throws IOException {
    ImportKind<T> kind = order.kind();
    LocalDate today = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    var file =
        ImportFile.open(
            spool, order.options().reading(), kind.columns(), kind.json(), kind.reader(), limit);
    Validation validation = file.validate(today, progress::reach);
    Findings findings = validation.findings();
    var key = new Ledger.Key(order.site(), kind.name(), hash, validation.interpretation());
    boolean countsOnce = kind.rows() == ImportKind.Rows.ADD_UP;

    // This comes before any complaint about invalid rows: if they were skipped the first time,
    // "nothing was imported" would invite a corrected file, whose other rows would count again.
    Optional<Ledger.Entry> earlier = countsOnce ? ledger.find(key) : Optional.empty();
    Optional<ImportResult> repeat = earlier.flatMap(Pipeline::repeatOf);
    if (repeat.isPresent()) {
      return onceVisible(order, repeat.get());
    }
    var refusals = new Refusals();
    order.writer().check(file.read(today, kind.batchSize(), progress::reach).batches(), refusals);
    refusals.amend(findings);
    if (!order.options().skipInvalid()) {
      findings.requireAllValid();
    }
    if (order.options().dryRun()) {
      return ImportResult.of(findings).withNotice("This was a dry run: nothing was imported");
    }

    progress.beginWriting(findings.accepted() + findings.leftOut());
    ImportResult result =
        countsOnce
            ? writeOnce(order, file, refusals, key, today, progress)
            : write(order, file, refusals, UUID.randomUUID(), today, progress);
    return onceVisible(order, result);
  }

  private static ImportResult onceVisible(Order<?> order, ImportResult result) {
    return order.writer().awaitVisible()
        ? result
        : result.withNotice("The rows are stored, and will show once they have been processed");
  }

  private <T> ImportResult writeOnce(
      Order<T> order,
      ImportFile<T> file,
      Refusals refusals,
      Ledger.Key key,
      LocalDate today,
      Progress progress)
      throws IOException {
    Ledger.Entry entry = ledger.enter(key, today);
    ImportResult result = write(order, file, refusals, entry.id(), entry.today(), progress);
    return ledger.complete(entry, result)
        ? result
        : ledger.find(key).flatMap(Pipeline::repeatOf).orElseThrow(Failures::siteDeleted);
  }

  private <T> ImportResult write(
      Order<T> order,
      ImportFile<T> file,
      Refusals refusals,
      UUID id,
      LocalDate today,
      Progress progress)
      throws IOException {
    ImportFile.Reading<T> reading = file.read(today, order.kind().batchSize(), progress::reach);
    order
        .writer()
        .write(id, refusals.removeFrom(reading.batches()).peek(_ -> deleted.refuse(order.site())));
    deleted.refuse(order.site());
    refusals.amend(reading.findings());
    meters
        .counter("waymark.import.rows", "kind", order.kind().name())
        .increment((double) reading.findings().accepted());
    ImportResult result = ImportResult.of(reading.findings());
    return order.writer().notice().map(result::withNotice).orElse(result);
  }

  private static Optional<ImportResult> repeatOf(Ledger.Entry entry) {
    String notice =
        "This file was already imported on " + entry.today() + ", and was not counted again";
    return Optional.ofNullable(entry.result()).map(result -> result.withNotice(notice));
  }
}
