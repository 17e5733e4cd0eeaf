package dev.waymark.typeahead.searches;

import dev.waymark.common.hashing.StableHash;
import dev.waymark.common.typeahead.text.Query;
import java.time.Instant;

/// Decides which of one site's searches are counted.
///
/// Up to the budget, all are. Above it the share falls to budget ÷ rate, but not below 5%. A
/// sampled search weighs 1 ÷ share, and the share depends only on the traffic before it, so each
/// search is expected to add exactly 1 (the Horvitz-Thompson estimator).
final class Sampler {
  static final double MIN_SHARE = 0.05;

  private final int budget;
  private long second;
  private int inThisSecond;
  private int inLastSecond;

  Sampler(int budget) {
    this.budget = budget;
  }

  /// The weight that a search counts with, or 0 if it is left out.
  ///
  /// @param draw uniform from 0 up to 1
  synchronized double weigh(Instant time, double draw) {
    long now = time.getEpochSecond();
    if (now != second) {
      inLastSecond = now == second + 1 ? inThisSecond : 0;
      inThisSecond = 0;
      second = now;
    }
    inThisSecond++;
    double share = Math.clamp((double) budget / Math.max(inLastSecond, inThisSecond), MIN_SHARE, 1);
    return draw < share ? 1 / share : 0;
  }

  /// The draw for a caller without a key. Such a client counts once a minute for a query, so its
  /// repeats in that minute share one draw: trying again must not improve the odds.
  static double drawFor(long client, Query query, Instant time) {
    byte[] text = query.utf8();
    long minute = time.getEpochSecond() / 60;
    return (StableHash.of(client + minute, text, text.length) >>> 11) * 0x1.0p-53;
  }
}
