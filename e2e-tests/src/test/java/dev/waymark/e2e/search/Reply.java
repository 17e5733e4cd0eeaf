package dev.waymark.e2e.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.net.httpserver.HttpExchange;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/// How a [WebServer] answers at one path.
@FunctionalInterface
public interface Reply {
  void send(HttpExchange exchange) throws IOException, InterruptedException;

  static Reply page(String title, String body) {
    return page(title, "", body);
  }

  static Reply page(String title, String head, String body) {
    return text("text/html; charset=utf-8", html(title, head, body));
  }

  static String html(String title, String head, String body) {
    return "<!doctype html><html><head><title>%s</title>%s</head><body>%s</body></html>"
        .formatted(title, head, body);
  }

  /// A home page that leads to the targets.
  static Reply home(String... targets) {
    return page("Home", "<p>Welcome</p>" + links(targets));
  }

  static String links(String... targets) {
    return Stream.of(targets).map(" <a href=\"%s\">more</a> "::formatted).collect(joining());
  }

  static Reply text(String content) {
    return text("text/plain; charset=utf-8", content);
  }

  static Reply text(String type, String content) {
    return bytes(type, content.getBytes(UTF_8));
  }

  static Reply bytes(String type, byte[] content) {
    return exchange -> {
      exchange.getResponseHeaders().set("Content-Type", type);
      exchange.sendResponseHeaders(200, content.length);
      exchange.getResponseBody().write(content);
    };
  }

  static Reply status(int status) {
    return exchange -> exchange.sendResponseHeaders(status, -1);
  }

  static Reply redirect(int status, String location) {
    return status(status).with("Location", location);
  }

  /// Closes the connection halfway through the body.
  static Reply brokenOff() {
    return exchange -> {
      exchange.getResponseHeaders().set("Content-Type", "text/html");
      exchange.sendResponseHeaders(200, 1000);
      exchange.getResponseBody().write("<title>Half".getBytes(UTF_8));
      exchange.getResponseBody().flush();
      throw new IOException("Broken off on purpose");
    };
  }

  /// Answers with each in turn, and with the last from then on.
  static Reply inTurn(Reply... replies) {
    var turn = new AtomicInteger();
    return exchange -> replies[Math.min(turn.getAndIncrement(), replies.length - 1)].send(exchange);
  }

  static byte[] gzip(byte[] content) {
    var compressed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(compressed)) {
      out.write(content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return compressed.toByteArray();
  }

  default Reply with(String header, String value) {
    return exchange -> {
      exchange.getResponseHeaders().add(header, value);
      send(exchange);
    };
  }

  /// Answers 304 to a request that has the header with this value.
  default Reply unless(String header, String value) {
    return exchange ->
        (value.equals(exchange.getRequestHeaders().getFirst(header)) ? status(304) : this)
            .send(exchange);
  }

  /// Answers as a slow server does.
  default Reply after(Duration latency) {
    return exchange -> {
      Thread.sleep(latency);
      send(exchange);
    };
  }

  /// Withholds the answer until the gate opens.
  default Reply after(CountDownLatch gate) {
    return exchange -> {
      gate.await();
      send(exchange);
    };
  }
}
