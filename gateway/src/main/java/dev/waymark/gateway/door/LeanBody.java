package dev.waymark.gateway.door;

import dev.waymark.common.failure.InvalidInputException;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.http.HttpContent;
import java.io.ByteArrayOutputStream;

/// Gathers the body of a request on the lean route, up to its operation's limit.
final class LeanBody {
  private final Admission.Lean admitted;
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);

  LeanBody(Admission.Lean admitted) {
    this.admitted = admitted;
  }

  Admission.Lean admitted() {
    return admitted;
  }

  /// Throws a refusal if the body is malformed or too large.
  void add(HttpContent part) {
    if (part.decoderResult().isFailure()) {
      throw new InvalidInputException("body", "is cut short, or has a malformed chunk");
    }
    if ((long) bytes.size() + part.content().readableBytes()
        > admitted.operation().maxBodyBytes()) {
      throw FrontDoor.tooLarge(admitted.operation());
    }
    if (!admitted.operation().isRead()) {
      bytes.writeBytes(ByteBufUtil.getBytes(part.content()));
    }
  }

  byte[] bytes() {
    return bytes.toByteArray();
  }
}
