package dev.waymark.common.web.lean;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponse;
import tools.jackson.databind.json.JsonMapper;

/// A status, and a body that is JSON (a problem detail, from 400 up) or empty.
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too short-lived to be worth a copy.
public record LeanAnswer(int status, byte[] body) {
  public static final LeanAnswer ACCEPTED =
      new LeanAnswer(HttpStatus.ACCEPTED.value(), new byte[0]);

  public static LeanAnswer ok(byte[] json) {
    return new LeanAnswer(HttpStatus.OK.value(), json);
  }

  public static LeanAnswer of(ErrorResponse problem, JsonMapper json) {
    return new LeanAnswer(
        problem.getStatusCode().value(), json.writeValueAsBytes(problem.getBody()));
  }

  public static LeanAnswer decode(byte[] bytes) {
    return new LeanAnswer(
        ByteBuffer.wrap(bytes).getShort(), Arrays.copyOfRange(bytes, Short.BYTES, bytes.length));
  }

  public boolean isProblem() {
    return status >= HttpStatus.BAD_REQUEST.value();
  }

  public boolean isOutage() {
    return status == HttpStatus.SERVICE_UNAVAILABLE.value();
  }

  byte[] encode() {
    return ByteBuffer.allocate(Short.BYTES + body.length)
        .putShort((short) status)
        .put(body)
        .array();
  }
}
