package dev.waymark.common.web.lean;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.web.identity.Caller;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// A public request as the gateway passes it on, many to a batch.
///
/// The batch carries the gateway's proof, so the callers in it need none of their own.
///
/// @param query the query string as it was sent
/// @param origin of the page that made the request, if that is not the gateway's own
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too short-lived to be worth a copy.
public record LeanRequest(Caller caller, String query, @Nullable String origin, byte[] body) {
  private static final int FIXED_BYTES = 1 + 2 * Long.BYTES + 2 * Integer.BYTES;

  /// Where a service takes the batches for a public path.
  public static String batchPath(String publicPath) {
    return "/internal/lean" + publicPath;
  }

  public byte[] encode() {
    byte[] queryBytes = query.getBytes(UTF_8);
    byte[] originBytes = requireNonNullElse(origin, "").getBytes(UTF_8);
    return ByteBuffer.allocate(FIXED_BYTES + queryBytes.length + originBytes.length + body.length)
        .put((byte) (caller.kind() == Caller.Kind.USER ? 1 : 0))
        .putLong(caller.user())
        .putLong(caller.client())
        .putInt(queryBytes.length)
        .put(queryBytes)
        .putInt(originBytes.length)
        .put(originBytes)
        .put(body)
        .array();
  }

  static LeanRequest decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    var caller =
        new Caller(
            in.get() == 1 ? Caller.Kind.USER : Caller.Kind.VISITOR, in.getLong(), in.getLong());
    String query = readText(in);
    String origin = readText(in);
    return new LeanRequest(
        caller,
        query,
        origin.isEmpty() ? null : origin,
        Arrays.copyOfRange(bytes, in.position(), bytes.length));
  }

  private static String readText(ByteBuffer in) {
    var text = new byte[in.getInt()];
    in.get(text);
    return new String(text, UTF_8);
  }
}
