package dev.waymark.analytics.importing;

import dev.waymark.analytics.building.Refresher;
import dev.waymark.analytics.events.Event;
import dev.waymark.analytics.intake.Deliveries;
import dev.waymark.analytics.intake.Delivery;
import dev.waymark.common.database.Outages;
import dev.waymark.common.importing.BatchWriter;
import dev.waymark.common.importing.file.Numbered;
import dev.waymark.common.web.directory.Site;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

/// Stores an import's events, all in one transaction, which only one sender of a file can commit.
final class EventWriter implements BatchWriter<Event> {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final Site site;
  private final Deliveries deliveries;
  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;
  private final Refresher refresher;

  EventWriter(
      Site site,
      Deliveries deliveries,
      JdbcClient jdbc,
      TransactionTemplate transaction,
      Refresher refresher) {
    this.site = site;
    this.deliveries = deliveries;
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.refresher = refresher;
  }

  @Override
  public void write(UUID importId, Stream<List<Numbered<Event>>> batches) {
    try (Delivery delivery = deliveries.open()) {
      Outages.reporting(() -> {
        batches.forEach(batch -> batch.forEach(row -> delivery.add(site, row.value())));
        delivery.write();
        return transaction.execute(_ -> {
          boolean isFirst =
              jdbc.sql("insert into finished_import values (?, ?) on conflict do nothing")
                      .params(importId, site.id().value())
                      .update()
                  == 1;
          if (isFirst) {
            delivery.commit();
          } else {
            delivery.discard();
          }
          return isFirst;
        });
      });
    }
  }

  @Override
  public boolean awaitVisible() {
    return CompletableFuture.completedFuture(site.id())
        .thenCompose(refresher::build)
        .orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
        .handle((_, failure) -> failure == null)
        .join();
  }
}
