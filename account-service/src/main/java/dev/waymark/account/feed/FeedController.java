package dev.waymark.account.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Changes;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class FeedController {
  private final Feed feed;

  FeedController(Feed feed) {
    this.feed = feed;
  }

  @PostMapping(Changes.PATH)
  @Requires(Role.SERVICE)
  Changes changes(@RequestBody(required = false) byte @Nullable [] cursor) {
    return feed.after(cursor == null ? "" : new String(cursor, UTF_8));
  }
}
