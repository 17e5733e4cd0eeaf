package dev.waymark.common.web.lean;

import dev.waymark.common.tracing.Trace;
import dev.waymark.common.web.identity.Caller;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A request as the gateway passes it on, many to a batch.
///
/// The batch carries the gateway's proof, so the callers in it need none of their own.
///
/// @param target the path and the query string, byte for byte as they were sent
/// @param headers by their names in lower case: those that the operation lists in `x-lean-headers`,
///   `origin` if that is not the gateway's own, and `traceparent` if it is traced
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too short-lived to be worth a copy.
public record LeanRequest(
    Caller caller, boolean isHead, String target, Map<String, String> headers, byte[] body) {
  /// Headers that the gateway fills in itself, for an operation that lists them. The country is
  /// what a trusted proxy says.
  public static final String CLIENT_ADDRESS = "waymark-client-address";

  public static final String CLIENT_COUNTRY = "waymark-client-country";

  private static final String REPEAT = "waymark-repeat";

  private static final int FIXED_BYTES = 2 + 2 * Long.BYTES;

  /// Where a service takes the batches for an operation. The version is that of the layout of
  /// batches, requests and answers, so that another release refuses what it would misread.
  public static String batchPath(String operationId) {
    return "/internal/v1/lean/" + operationId;
  }

  public String path() {
    int mark = target.indexOf('?');
    return mark < 0 ? target : target.substring(0, mark);
  }

  public String query() {
    int mark = target.indexOf('?');
    return mark < 0 ? "" : target.substring(mark + 1);
  }

  /// Empty if it was not sent.
  public String header(String name) {
    return headers.getOrDefault(name, "");
  }

  public @Nullable String origin() {
    return headers.get("origin");
  }

  public Trace trace() {
    return Trace.parse(headers.get(Trace.HEADER));
  }

  /// This request, as a part of that trace.
  public LeanRequest within(Trace trace) {
    return trace.isPresent() ? with(Trace.HEADER, trace.header()) : this;
  }

  /// This request, sent again because the answer to it was lost.
  public LeanRequest asRepeat() {
    return with(REPEAT, "");
  }

  /// Whether an instance may have acted on it already.
  public boolean isRepeat() {
    return headers.containsKey(REPEAT);
  }

  private LeanRequest with(String header, String value) {
    var more = new HashMap<>(headers);
    more.put(header, value);
    return new LeanRequest(caller, isHead, target, more, body);
  }

  public byte[] encode() {
    ByteBuffer out =
        ByteBuffer.allocate(FIXED_BYTES + Wire.sizeOf(target) + Wire.sizeOf(headers) + body.length)
            .put((byte) (caller.kind() == Caller.Kind.USER ? 1 : 0))
            .putLong(caller.user())
            .putLong(caller.client())
            .put((byte) (isHead ? 1 : 0));
    Wire.put(out, target);
    Wire.put(out, headers);
    return out.put(body).array();
  }

  static LeanRequest decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    var caller =
        new Caller(
            in.get() == 1 ? Caller.Kind.USER : Caller.Kind.VISITOR, in.getLong(), in.getLong());
    return new LeanRequest(caller, in.get() == 1, Wire.text(in), Wire.headers(in), Wire.rest(in));
  }
}
