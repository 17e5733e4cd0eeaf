package dev.waymark.e2e.support;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.waymark.launcher.process.Loopback;
import io.opentelemetry.proto.collector.trace.v1.ExportTraceServiceRequest;
import io.opentelemetry.proto.trace.v1.ResourceSpans;
import io.opentelemetry.proto.trace.v1.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/// Takes spans over OTLP on loopback, as a collector would.
public final class TraceReceiver implements AutoCloseable {

  /// The share of requests that a platform with [#options] traces.
  public static final double SAMPLED = 0.02;

  /// A span, and the service that sent it.
  public record Received(String service, Span span) {

    public String traceId() {
      return HexFormat.of().formatHex(span.getTraceId().toByteArray());
    }

    public boolean isChildOf(Received other) {
      return span.getParentSpanId().equals(other.span.getSpanId());
    }
  }

  private final Queue<Received> received = new ConcurrentLinkedQueue<>();
  private final HttpServer server;

  public TraceReceiver() {
    try {
      server =
          HttpServer.create(
              new InetSocketAddress(InetAddress.ofLiteral(Loopback.HOST), 0),
              0,
              "/v1/traces",
              this::take);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.start();
  }

  /// What has `waymark up` send its spans here, and soon.
  public String[] options() {
    return new String[] {
      "--set=management.opentelemetry.otlp.endpoint=http://"
          + Loopback.HOST
          + ":"
          + server.getAddress().getPort(),
      "--set=management.opentelemetry.tracing.export.schedule-delay=200ms",
      "--set=management.tracing.sampling.probability=" + SAMPLED
    };
  }

  public List<Received> spans() {
    return List.copyOf(received);
  }

  public List<Received> spansOf(String traceId) {
    return received.stream().filter(span -> span.traceId().equals(traceId)).toList();
  }

  private void take(HttpExchange exchange) throws IOException {
    try (exchange) {
      for (ResourceSpans sent :
          ExportTraceServiceRequest.parseFrom(exchange.getRequestBody()).getResourceSpansList()) {
        String service =
            sent.getResource().getAttributesList().stream()
                .filter(attribute -> attribute.getKey().equals("service.name"))
                .findAny()
                .orElseThrow()
                .getValue()
                .getStringValue();
        sent.getScopeSpansList().stream()
            .flatMap(scope -> scope.getSpansList().stream())
            .forEach(span -> received.add(new Received(service, span)));
      }
      exchange.sendResponseHeaders(200, -1);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
