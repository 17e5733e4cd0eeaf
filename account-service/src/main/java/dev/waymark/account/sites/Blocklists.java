package dev.waymark.account.sites;

import dev.waymark.account.changes.ChangeLog;
import dev.waymark.common.database.Columns;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// The sites' lists of blocked terms. Every method blocks.
@Component
final class Blocklists {
  /// Longer than between a directory's polls, so that the caller's next read shows the change.
  private static final Duration SPREADING = Duration.ofMillis(1500);

  private final JdbcClient jdbc;
  private final ChangeLog log;

  Blocklists(JdbcClient jdbc, ChangeLog log) {
    this.jdbc = jdbc;
    this.log = log;
  }

  List<String> get(SiteId site) {
    return jdbc.sql("select blocklist from site where id = ?")
        .param(site.value())
        .query((row, _) -> Columns.texts(row, "blocklist"))
        .optional()
        .orElseThrow(() -> Problems.refusal(HttpStatus.NOT_FOUND, "The site has been deleted"));
  }

  /// Returns the new list, once every process has had the time to hear of it.
  ///
  /// @param edit sees the list while no one else can change it
  List<String> change(SiteId site, UnaryOperator<List<String>> edit) throws InterruptedException {
    List<String> changed =
        log.write(change -> {
          List<String> terms = edit.apply(get(site));
          jdbc.sql("update site set blocklist = ? where id = ?")
              .params(terms.toArray(String[]::new), site.value())
              .update();
          change.site(site.value());
          return terms;
        });
    Thread.sleep(SPREADING);
    return changed;
  }
}
