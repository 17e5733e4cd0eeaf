package dev.waymark.gateway.door;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.gateway.api.Operation;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.http.HttpContent;
import java.io.ByteArrayOutputStream;
import org.springframework.http.HttpStatus;

/// Gathers the body of a request that goes on only once it is whole: one on the lean route, or one
/// that must have none.
final class SmallBody {
  private final Operation operation;
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);

  SmallBody(Operation operation) {
    this.operation = operation;
  }

  /// Throws a refusal if the body is malformed or too large.
  void add(HttpContent part) {
    if (part.decoderResult().isFailure()) {
      throw new InvalidInputException("body", "is cut short, or has a malformed chunk");
    }
    checkLength((long) bytes.size() + part.content().readableBytes(), operation);
    bytes.writeBytes(ByteBufUtil.getBytes(part.content()));
  }

  byte[] bytes() {
    return bytes.toByteArray();
  }

  /// A body that would be ignored is refused too: it may name the site that the caller means.
  static void checkLength(long length, Operation operation) {
    if (length > 0 && !operation.takesBody()) {
      throw new InvalidInputException(
          "body",
          "is not read by " + operation.method() + "; put site and all else in the query string");
    }
    if (length > operation.maxBodyBytes()) {
      throw Problems.refusal(
          HttpStatus.CONTENT_TOO_LARGE,
          "The body is larger than the "
              + operation.maxBodyBytes()
              + " bytes that this endpoint accepts");
    }
  }
}
