package dev.waymark.search.indexing;

import dev.waymark.common.database.AdvisoryLock;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.roles.InRole;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;

/// Lets one indexer at a time work on a site. It gets a transaction that sees the database as it
/// was at its start, and in which alone it may publish, so one that dies or is cut off publishes
/// nothing.
@Component
@InRole("index")
final class SiteLocks {

  /// Work on a site. What it writes through `frozen` commits if it returns.
  @FunctionalInterface
  interface Work<T> {
    T run(JdbcClient frozen) throws IOException;
  }

  private final DataSource database;

  SiteLocks(DataSource database) {
    this.database = database;
  }

  /// Empty if another has the lock.
  <T> Optional<T> ifFree(SiteId site, Work<T> work) throws IOException, SQLException {
    // The pool rolls back, and resets the connection, when it is closed.
    try (Connection connection = database.getConnection()) {
      connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
      connection.setAutoCommit(false);
      JdbcClient frozen = JdbcClient.create(new SingleConnectionDataSource(connection, true));
      if (!AdvisoryLock.lasting("search index " + site.value()).tryTake(frozen)) {
        return Optional.empty();
      }
      T result = work.run(frozen);
      connection.commit();
      return Optional.of(result);
    }
  }
}
