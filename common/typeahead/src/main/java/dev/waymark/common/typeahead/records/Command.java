package dev.waymark.common.typeahead.records;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/// Something that changes a site's scores. [CommandCodec] gives the bytes.
public sealed interface Command {
  SiteId site();

  /// A search that was sampled.
  ///
  /// @param client a keyed hash of whoever searched
  /// @param anonymous whether the caller had no key, and so counts once a minute for this query
  /// @param weight how many searches this one stands for
  record Search(
      SiteId site, Query query, long client, boolean anonymous, Instant time, double weight)
      implements Command {}

  /// Rows of one import that belong to one partition, in order. An import's commands may be
  /// repeated, but none is sent before all earlier ones are stored.
  record Import(SiteId site, UUID id, List<Row> rows) implements Command {
    /// `number` is its place in the import, the same on every attempt.
    public record Row(long number, Query query, Score score) {}
  }

  /// Says that a site's imports count searches day by day from `firstDay` on, so that a day without
  /// a count had none. Every partition gets one, ahead of an import's rows.
  record Cover(SiteId site, int firstDay) implements Command {}

  /// Suggests a page's title, unless that query has a score already.
  record Seed(SiteId site, Query query, Score score) implements Command {
    /// Well below one search.
    public static final double MAX_COUNT = 0.1;
  }

  /// Takes a [Seed] back, unless its query has been searched or imported.
  ///
  /// @param count the seed's, by which a score that is nothing else is known
  record Unseed(SiteId site, Query query, double count) implements Command {}

  /// Forgets a query, which can then qualify again from zero.
  record Delete(SiteId site, Query query) implements Command {}

  /// Forgets a deleted site, and ignores it until a [Resume]. Every partition gets one.
  record Purge(SiteId site) implements Command {}

  /// Says that a site exists, as a purged one does again once PostgreSQL is restored to an earlier
  /// time. Every partition gets one from each sender, ahead of its first command for the site.
  record Resume(SiteId site) implements Command {}
}
