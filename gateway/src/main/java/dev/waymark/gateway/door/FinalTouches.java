package dev.waymark.gateway.door;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.util.AsciiString;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import tools.jackson.databind.json.JsonMapper;

/// Sees every answer on its way out, even one that Netty gives to a request it could not read. Adds
/// the security headers, and a problem detail to an error that has no body.
@ChannelHandler.Sharable
final class FinalTouches extends ChannelOutboundHandlerAdapter {
  private static final AsciiString TYPE_OPTIONS = AsciiString.cached("x-content-type-options");
  private static final AsciiString NO_SNIFFING = AsciiString.cached("nosniff");
  private static final AsciiString REFERRER_POLICY = AsciiString.cached("referrer-policy");
  private static final AsciiString ORIGIN_ONLY = AsciiString.cached("strict-origin");
  private static final AsciiString NOTHING_RUNS =
      AsciiString.cached("default-src 'none'; frame-ancestors 'none'");

  private final JsonMapper json;

  FinalTouches(JsonMapper json) {
    this.json = json;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The promise has the outcome.
  public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
    context.write(message instanceof HttpResponse response ? finish(response) : message, promise);
  }

  private HttpResponse finish(HttpResponse response) {
    var headers = response.headers();
    headers.set(TYPE_OPTIONS, NO_SNIFFING).set(REFERRER_POLICY, ORIGIN_ONLY);
    if (!headers.contains(HttpHeaderNames.CONTENT_SECURITY_POLICY)) {
      headers.set(HttpHeaderNames.CONTENT_SECURITY_POLICY, NOTHING_RUNS);
    }
    if (response.status().equals(HttpResponseStatus.FORBIDDEN)) {
      headers.remove(HttpHeaderNames.ACCESS_CONTROL_ALLOW_ORIGIN);
    }
    boolean unexplained =
        response.status().code() >= HttpStatus.BAD_REQUEST.value()
            && !headers.contains(HttpHeaderNames.CONTENT_TYPE);
    return unexplained && response instanceof FullHttpResponse whole ? explain(whole) : response;
  }

  private FullHttpResponse explain(FullHttpResponse bare) {
    int status = bare.status().code();
    String detail =
        switch (HttpStatus.resolve(status)) {
          case BAD_REQUEST ->
              "The request line, a header or a chunk is malformed. In a URL, write % as %25";
          case URI_TOO_LONG -> "The URL is longer than the gateway accepts";
          case REQUEST_HEADER_FIELDS_TOO_LARGE ->
              "The headers are larger, or more, than the gateway accepts";
          case null, default -> bare.status().reasonPhrase();
        };
    byte[] body =
        json.writeValueAsBytes(
            ProblemDetail.forStatusAndDetail(HttpStatusCode.valueOf(status), detail));
    FullHttpResponse explained = bare.replace(Unpooled.wrappedBuffer(body));
    bare.release();
    explained
        .headers()
        .remove(HttpHeaderNames.TRANSFER_ENCODING)
        .set(HttpHeaderNames.CONTENT_TYPE, MediaType.APPLICATION_PROBLEM_JSON_VALUE)
        .setInt(HttpHeaderNames.CONTENT_LENGTH, body.length);
    return explained;
  }
}
