package dev.waymark.common.web.lean;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.springframework.http.HttpStatus;

/// A status, and a body that is JSON (a problem detail, from 400 up) or empty.
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too short-lived to be worth a copy.
public record LeanAnswer(int status, byte[] body) {
  public static final LeanAnswer ACCEPTED =
      new LeanAnswer(HttpStatus.ACCEPTED.value(), new byte[0]);

  public static LeanAnswer ok(byte[] json) {
    return new LeanAnswer(HttpStatus.OK.value(), json);
  }

  public static LeanAnswer decode(byte[] bytes) {
    return new LeanAnswer(
        ByteBuffer.wrap(bytes).getShort(), Arrays.copyOfRange(bytes, Short.BYTES, bytes.length));
  }

  byte[] encode() {
    return ByteBuffer.allocate(Short.BYTES + body.length)
        .putShort((short) status)
        .put(body)
        .array();
  }
}
