package dev.waymark.search.crawling;

import dev.waymark.search.content.Addresses;
import dev.waymark.search.fetching.Robots;
import java.time.Duration;
import java.util.List;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/// One crawler's right to ask one origin for some URLs.
///
/// @param robots null if it has to be fetched first, and then there are no leads
/// @param pause before the first request
/// @param delay between the end of one request and the next
/// @param failures of the origin, since it last answered
/// @param served the last URL at which it gave this crawl a page
record Lease(
    long id,
    Crawl crawl,
    HttpUrl origin,
    @Nullable Robots robots,
    List<Lead> leads,
    Duration pause,
    Duration delay,
    int failures,
    @Nullable HttpUrl served) {
  String host() {
    return Addresses.hostOf(origin);
  }
}
