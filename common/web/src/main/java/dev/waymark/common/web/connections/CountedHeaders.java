package dev.waymark.common.web.connections;

import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpHeadersFactory;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import reactor.netty.http.server.HttpRequestDecoderSpec;

/// Headers that refuse to be very many. Netty limits only their bytes, and 16 KB of the shortest
/// would take a megabyte of the heap.
final class CountedHeaders extends DefaultHttpHeaders {
  private static final int MAX_FIELDS = 100;

  private static final HttpHeadersFactory FACTORY =
      new HttpHeadersFactory() {
        @Override
        public HttpHeaders newHeaders() {
          return new CountedHeaders();
        }

        @Override
        public HttpHeaders newEmptyHeaders() {
          return new CountedHeaders();
        }
      };

  private CountedHeaders() {}

  /// Reactor Netty's own takes no factory.
  static HttpServerCodec codec(HttpRequestDecoderSpec limits) {
    return new HttpServerCodec(
        new HttpDecoderConfig()
            .setMaxInitialLineLength(limits.maxInitialLineLength())
            .setMaxHeaderSize(limits.maxHeaderSize())
            .setHeadersFactory(FACTORY)
            .setTrailersFactory(FACTORY));
  }

  @Override
  public HttpHeaders add(CharSequence name, Object value) {
    if (size() >= MAX_FIELDS) {
      throw new TooLongHttpHeaderException("More than " + MAX_FIELDS + " headers");
    }
    return super.add(name, value);
  }
}
