package dev.waymark.search.crawling;

import dev.waymark.search.repository.PageBatch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/// What a turn has found, to be stored as a whole or not at all.
final class Harvest {
  /// The links of a page, of which [Traps] decides once it is known whether the page is new.
  record Outlinks(Lead from, long copyChecksum, long gistChecksum, List<HttpUrl> targets) {}

  final PageBatch pages = new PageBatch();
  final List<Lead> finished = new ArrayList<>();
  final List<Lead> retried = new ArrayList<>();

  /// Those of the finished that the server says it does not have.
  final List<Lead> absent = new ArrayList<>();

  final List<Lead> leads = new ArrayList<>();
  final List<Outlinks> outlinks = new ArrayList<>();
  final List<Problem> problems = new ArrayList<>();
  int fetched;
  int unchanged;

  /// The origin's robots.txt, if this turn read it.
  byte @Nullable [] robots;

  /// As in the [Lease], and as they are from now on.
  int failures;

  Duration delay;
  @Nullable HttpUrl served;

  /// How long to leave the host alone, beyond the delay.
  Duration rest = Duration.ZERO;

  /// Why nothing more is asked of the origin, if so.
  @Nullable String givenUp;

  Harvest(Lease lease) {
    failures = lease.failures();
    delay = lease.delay();
    served = lease.served();
  }
}
