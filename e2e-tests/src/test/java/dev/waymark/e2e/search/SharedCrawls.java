package dev.waymark.e2e.search;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;

/// A crawl is mostly waiting. A subclass therefore starts its crawls in fields, each above the
/// tests that read it, so that they all run at once.
@ExtendWith(SharedPlatform.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class SharedCrawls {
  final Platform platform;
  private final List<WebServer> servers = new ArrayList<>();

  SharedCrawls(Platform platform) {
    this.platform = platform;
  }

  /// An empty website that lasts as long as the class's tests.
  final WebServer web() {
    return keep(new WebServer());
  }

  final WebServer keep(WebServer server) {
    servers.add(server);
    return server;
  }

  final SiteSearch newSite() {
    return new SiteSearch(platform.newSite());
  }

  /// Starts a crawl for a new site.
  final Crawl crawl(WebServer web, Object... fields) {
    return newSite().crawl(web, fields);
  }

  @AfterAll
  final void closeServers() {
    servers.forEach(WebServer::close);
  }
}
