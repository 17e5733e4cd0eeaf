package dev.waymark.common.database;

import org.springframework.jdbc.core.simple.JdbcClient;

/// A lock in PostgreSQL that all instances share. A transaction holds it until it ends, so one that
/// dies or is cut off can commit nothing under it.
public final class AdvisoryLock {

  private final String name;
  private final boolean isLasting;

  private AdvisoryLock(String name, boolean isLasting) {
    this.name = name;
    this.isLasting = isLasting;
  }

  /// For work in the database. A holder that falls silent loses it within a minute.
  public static AdvisoryLock brief(String name) {
    return new AdvisoryLock(name, /* isLasting= */ false);
  }

  /// For work that may go on elsewhere for any time. Its holder keeps it while its machine answers.
  public static AdvisoryLock lasting(String name) {
    return new AdvisoryLock(name, /* isLasting= */ true);
  }

  /// Waits for it.
  public void take(JdbcClient transaction) {
    transaction
        .sql("select from pg_advisory_xact_lock(hashtextextended(?, 0))")
        .param(name)
        .query(_ -> {});
    hold(transaction);
  }

  /// False if another has it.
  public boolean tryTake(JdbcClient transaction) {
    boolean isTaken =
        transaction
            .sql("select pg_try_advisory_xact_lock(hashtextextended(?, 0))")
            .param(name)
            .query(Boolean.class)
            .single();
    if (isTaken) {
      hold(transaction);
    }
    return isTaken;
  }

  private void hold(JdbcClient transaction) {
    if (isLasting) {
      transaction.sql("set local idle_in_transaction_session_timeout = 0").update();
    }
  }
}
