package dev.waymark.e2e.search;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/// A website on loopback that records what it is asked for. A target is a path with its query, as
/// it is sent.
public final class WebServer implements AutoCloseable {
  record Request(String target, Headers headers, long nanoTime) {
    Duration since(Request earlier) {
      return Duration.ofNanos(nanoTime - earlier.nanoTime);
    }
  }

  private final Map<String, Reply> replies = new ConcurrentHashMap<>();
  private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final String address;
  private final HttpServer server;
  private volatile Function<String, Reply> others = _ -> Reply.status(404);

  /// On the one address that the platforms of the tests may crawl.
  public WebServer() {
    this("127.0.0.1");
  }

  WebServer(String address) {
    this.address = address;
    try {
      server = HttpServer.create(new InetSocketAddress(address, 0), 0, "/", this::answer);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.setExecutor(threads);
    server.start();
  }

  public WebServer on(String target, Reply reply) {
    replies.put(target, reply);
    return this;
  }

  WebServer otherwise(Function<String, Reply> byTarget) {
    others = byTarget;
    return this;
  }

  /// Answers every other target with a page of its own, but has no robots.txt or sitemap.
  WebServer withAnyPage() {
    return otherwise(target ->
        isPage(target) ? Reply.page("Page " + target, "About " + target) : Reply.status(404));
  }

  int port() {
    return server.getAddress().getPort();
  }

  public String url(String target) {
    return "http://" + address + ":" + port() + target;
  }

  List<Request> requests() {
    return List.copyOf(requests);
  }

  List<Request> requestsFor(String target) {
    return requests.stream().filter(request -> request.target().equals(target)).toList();
  }

  /// The targets asked for, in order, but for robots.txt and the usual sitemap.
  List<String> pagesAsked() {
    return requests.stream().map(Request::target).filter(WebServer::isPage).toList();
  }

  private static boolean isPage(String target) {
    return !target.equals("/robots.txt") && !target.equals("/sitemap.xml");
  }

  private void answer(HttpExchange exchange) throws IOException {
    String target = exchange.getRequestURI().toString();
    requests.add(new Request(target, exchange.getRequestHeaders(), System.nanoTime()));
    try (exchange) {
      Reply reply = replies.get(target);
      (reply == null ? others.apply(target) : reply).send(exchange);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
