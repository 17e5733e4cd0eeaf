package dev.waymark.business.importing;

import dev.waymark.business.businesses.Actor;
import dev.waymark.common.importing.BatchWriter;
import dev.waymark.common.importing.file.Numbered;
import java.time.Instant;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/// Writes one file's batches, and notes the rows that replace earlier ones of the same file.
final class BusinessImport implements BatchWriter<ImportedBusiness> {
  private final Actor importer;
  private final BusinessWriter writer;
  private final LongSummaryStatistics repeats = new LongSummaryStatistics();

  BusinessImport(Actor importer, BusinessWriter writer) {
    this.importer = importer;
    this.writer = writer;
  }

  @Override
  public void write(UUID importId, Stream<List<Numbered<ImportedBusiness>>> batches) {
    Instant began = writer.now();
    batches.forEach(batch -> writer.write(importer, batch, began).forEach(repeats::accept));
  }

  @Override
  public Optional<String> notice() {
    return repeats.getCount() == 0
        ? Optional.empty()
        : Optional.of(
            "Rows that match the same business as an earlier row, and so update it: %d, the first on line %d"
                .formatted(repeats.getCount(), repeats.getMin()));
  }
}
