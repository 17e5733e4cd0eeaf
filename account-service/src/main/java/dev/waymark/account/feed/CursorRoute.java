package dev.waymark.account.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.threads.Batches;
import dev.waymark.common.web.calls.BatchRoute;
import dev.waymark.common.web.directory.Changes;
import dev.waymark.common.web.identity.CallerProofs;
import java.util.Collections;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/// Tells directories whether there is anything to fetch. Those that ask together share one query.
@Configuration(proxyBeanMethods = false)
class CursorRoute {

  @Bean
  BatchRoute latestCursor(Feed feed, CallerProofs proofs) {
    var reads =
        new Batches<byte[], byte[]>(
            "PostgreSQL",
            Changes.CURSOR_PATIENCE,
            polls -> Collections.nCopies(polls.size(), feed.latestCursor().getBytes(UTF_8)));
    return new BatchRoute(
        Changes.CURSOR_PATH,
        proofs,
        polls ->
            polls.stream()
                .map(poll -> reads.submit(poll).exceptionally(_ -> new byte[0]))
                .toList());
  }
}
