package dev.waymark.business.businesses;

import dev.waymark.business.storage.Debris;
import dev.waymark.business.storage.ImageFolders;
import dev.waymark.common.cache.Outbox;
import dev.waymark.common.database.Columns;
import dev.waymark.common.places.published.Business;
import dev.waymark.common.places.published.Details;
import dev.waymark.common.places.published.PlaceKeys;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/// Every write commits the business, its geohash and the news of the change together. Every method
/// blocks.
@Component
public final class Businesses {
  private static final int PURGED_AT_ONCE = 1_000;

  private final BusinessRecords records;
  private final TransactionTemplate transaction;
  private final Outbox outbox;
  private final Debris debris;
  private final Clock clock;

  Businesses(
      BusinessRecords records,
      TransactionTemplate transaction,
      Outbox outbox,
      Debris debris,
      Clock clock) {
    this.records = records;
    this.transaction = transaction;
    this.outbox = outbox;
    this.debris = debris;
    this.clock = clock;
  }

  /// Refuses unless the actor may change it.
  public Stored changeable(Actor actor, long id) {
    return checked(
        actor,
        records
            .findByIdAndSiteId(id, actor.site().value())
            .orElseThrow(() -> Business.noSuch(id))
            .stored());
  }

  /// In the order of their ids.
  ///
  /// @param owner null for everyone's
  List<Stored> list(SiteId site, @Nullable Long owner, long after, int limit) {
    return (owner == null
            ? records.findBySiteIdAndIdGreaterThanOrderById(site.value(), after, Limit.of(limit))
            : records.findBySiteIdAndOwnerIdAndIdGreaterThanOrderById(
                site.value(), owner, after, Limit.of(limit)))
        .stream().map(BusinessRecord::stored).toList();
  }

  Stored add(Actor actor, Details details) {
    return transaction.execute(
        _ -> announced(records.saveAndFlush(new BusinessRecord(actor, details, now())).stored()));
  }

  /// Changes what its owner states.
  ///
  /// @param edit sees the business while no one else can change it
  Stored change(Actor actor, long id, Function<Stored, Details> edit) {
    return write(actor, id, edit, Stored::images);
  }

  /// The same for the ids of its images, in the same transaction as whatever else `edit` does.
  public Stored changeImages(Actor actor, long id, Function<Stored, List<String>> edit) {
    return write(actor, id, old -> old.business().details(), edit);
  }

  /// Deletes it and its images.
  ///
  /// @param precondition may refuse
  void delete(Actor actor, long id, Consumer<Stored> precondition) {
    transaction.executeWithoutResult(_ -> {
      BusinessRecord record = locked(actor, id);
      precondition.accept(record.stored());
      debris.add(ImageFolders.of(actor.site(), id));
      announced(record.stored());
      records.delete(record);
    });
    debris.trySweeping();
  }

  public void purge(SiteId site) {
    for (List<Stored> page = list(site, null, 0, PURGED_AT_ONCE);
        !page.isEmpty();
        page = list(site, null, page.getLast().id(), PURGED_AT_ONCE)) {
      List<Stored> doomed = page;
      transaction.executeWithoutResult(_ -> {
        records.deleteAllByIdInBatch(doomed.stream().map(Stored::id).toList());
        announced(doomed.toArray(Stored[]::new));
      });
    }
  }

  private Stored write(
      Actor actor,
      long id,
      Function<Stored, Details> details,
      Function<Stored, List<String>> images) {
    return transaction.execute(_ -> {
      BusinessRecord record = locked(actor, id);
      Stored old = record.stored();
      record.set(details.apply(old), images.apply(old), now());
      records.flush();
      return announced(record.stored(), old);
    });
  }

  private BusinessRecord locked(Actor actor, long id) {
    BusinessRecord record =
        records
            .findLockedByIdAndSiteId(id, actor.site().value())
            .orElseThrow(() -> Business.noSuch(id));
    checked(actor, record.stored());
    return record;
  }

  /// Returns the first.
  private Stored announced(Stored... versions) {
    outbox.changed(
        Stream.of(versions)
            .flatMap(stored -> PlaceKeys.of(stored.site(), stored.business()))
            .distinct()
            .toList());
    return versions[0];
  }

  private static Stored checked(Actor actor, Stored business) {
    if (!actor.isEditor() && business.owner() != actor.user()) {
      throw Problems.refusal(
          HttpStatus.FORBIDDEN,
          "This business is someone else's, and a contributor has only their own");
    }
    return business;
  }

  private Instant now() {
    return Columns.now(clock).toInstant();
  }
}
