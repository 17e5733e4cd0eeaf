package dev.waymark.analytics.dataapi;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.analytics.data.v1beta.RunReportRequest;
import com.google.common.hash.Hashing;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import com.google.protobuf.util.JsonFormat;
import dev.waymark.common.failure.InvalidInputException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Requests, in the classes that Google generates from its definitions of the protocol.
final class Messages {
  private static final JsonFormat.Parser PARSER = JsonFormat.parser();

  private Messages() {}

  /// Reads JSON as Google's servers do, so a field that the protocol lacks is refused.
  static <B extends Message.Builder> B read(byte @Nullable [] body, B builder) {
    try {
      PARSER.merge(body == null ? "{}" : new String(body, UTF_8), builder);
      return builder;
    } catch (InvalidProtocolBufferException e) {
      throw new InvalidInputException(
          "The body",
          "is not a valid "
              + builder.getDescriptorForType().getName()
              + ": "
              + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
    }
  }

  /// Stands for a request in the cache, in a few bytes however long its lists are.
  static Object fingerprintOf(Message request) {
    return List.of(
        request.getDescriptorForType().getName(),
        Hashing.sha256().hashBytes(request.toByteArray()));
  }

  /// The fields that a request of another kind shares with a plain one. They have the same names.
  static RunReportRequest asPlainReport(Message request) {
    RunReportRequest.Builder plain = RunReportRequest.newBuilder();
    request
        .getAllFields()
        .forEach((field, value) ->
            Optional.ofNullable(RunReportRequest.getDescriptor().findFieldByName(field.getName()))
                .ifPresent(same -> plain.setField(same, value)));
    return plain.build();
  }
}
