package dev.waymark.account.changes;

import dev.waymark.common.database.AdvisoryLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/// The one way to write. It runs writes one at a time across all instances, and records what each
/// touched in the same transaction.
///
/// A write holds a lock in PostgreSQL until its commit is visible, and takes its revision under
/// that lock. Revisions therefore appear in order: whoever sees one has been able to see every
/// earlier one, so "all after my cursor" misses nothing. The lock also means that what a write has
/// checked, such as that a name is free, still holds when it commits.
@Component
public final class ChangeLog {
  /// A directory that is further behind than this is sent everything.
  private static final int KEPT_REVISIONS = 10_000;

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;

  ChangeLog(JdbcClient jdbc, TransactionTemplate transaction) {
    this.jdbc = jdbc;
    this.transaction = transaction;
  }

  /// Where a write names what it has changed.
  public final class Change {
    private Change() {}

    /// The user, one of their keys or one of their roles was created, changed or deleted.
    public void user(long id) {
      jdbc.sql("insert into change (user_id) values (?)").param(id).update();
    }

    /// The site's members are about to lose their roles in it.
    public void membersOf(int site) {
      jdbc.sql("insert into change (user_id) select user_id from member where site_id = ?")
          .param(site)
          .update();
    }

    /// The site was created, changed or deleted.
    public void site(int id) {
      jdbc.sql("insert into change (site_id) values (?)").param(id).update();
    }
  }

  public <T> T write(Function<Change, T> work) {
    return transaction.execute(_ -> {
      AdvisoryLock.brief("accounts").take(jdbc);
      jdbc.sql("delete from change where revision <= (select max(revision) from change) - ?")
          .param(KEPT_REVISIONS)
          .update();
      return work.apply(new Change());
    });
  }

  public void run(Consumer<Change> work) {
    write(change -> {
      work.accept(change);
      return change;
    });
  }
}
