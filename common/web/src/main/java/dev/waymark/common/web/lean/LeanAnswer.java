package dev.waymark.common.web.lean;

import dev.waymark.common.web.problems.GoogleErrors;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.ErrorResponse;
import tools.jackson.databind.json.JsonMapper;

/// An answer that is small enough to be held whole.
///
/// @param headers are sent unchecked, so they hold no control characters
/// @param body JSON (a problem detail, from 400 up), unless the headers give another type
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too short-lived to be worth a copy.
public record LeanAnswer(int status, Map<String, String> headers, byte[] body) {
  public static final LeanAnswer ACCEPTED = empty(HttpStatus.ACCEPTED, Map.of());

  public static LeanAnswer empty(HttpStatus status, Map<String, String> headers) {
    return new LeanAnswer(status.value(), headers, new byte[0]);
  }

  public static LeanAnswer ok(byte[] json) {
    return new LeanAnswer(HttpStatus.OK.value(), Map.of(), json);
  }

  public static LeanAnswer of(ErrorResponse problem, JsonMapper json) {
    return new LeanAnswer(
        problem.getStatusCode().value(),
        problem.getHeaders().toSingleValueMap(),
        json.writeValueAsBytes(problem.getBody()));
  }

  public static LeanAnswer decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    return new LeanAnswer(in.getShort(), Wire.headers(in), Wire.rest(in));
  }

  /// This problem detail in Google's form.
  public LeanAnswer asGoogleError() {
    var typed = new HashMap<>(headers);
    typed.put("Content-Type", MediaType.APPLICATION_JSON_VALUE);
    return new LeanAnswer(status, typed, GoogleErrors.of(body));
  }

  public boolean isOutage() {
    return status == HttpStatus.SERVICE_UNAVAILABLE.value();
  }

  /// This answer as Netty sends it.
  ///
  /// @param sent the response's headers so far, to which this answer's are added
  public FullHttpResponse toResponse(HttpVersion version, HttpHeaders sent) {
    if (body.length > 0) {
      sent.set(
          HttpHeaderNames.CONTENT_TYPE,
          status >= HttpStatus.BAD_REQUEST.value()
              ? MediaType.APPLICATION_PROBLEM_JSON_VALUE
              : HttpHeaderValues.APPLICATION_JSON);
    }
    headers.forEach(sent::set);
    if (status != HttpStatus.NOT_MODIFIED.value()) { // There it would be that of the body left out.
      sent.setInt(HttpHeaderNames.CONTENT_LENGTH, body.length);
    }
    return new DefaultFullHttpResponse(
        version,
        HttpResponseStatus.valueOf(status),
        Unpooled.wrappedBuffer(body),
        sent,
        EmptyHttpHeaders.INSTANCE);
  }

  byte[] encode() {
    ByteBuffer out =
        ByteBuffer.allocate(Short.BYTES + Wire.sizeOf(headers) + body.length)
            .putShort((short) status);
    Wire.put(out, headers);
    return out.put(body).array();
  }
}
