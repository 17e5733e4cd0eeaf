package dev.waymark.common.sharding;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Rank;
import dev.waymark.common.typeahead.text.Query;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// What a shard node can be asked. Each is a `POST` of bytes, for services only. Its path has the
/// version of their layout, so that a node of another release refuses what it would misread.
public final class ShardProtocol {
  /// Takes a batch of [Lookup]s, and gives for each its [Hits] or [#notHere].
  public static final String LOOKUPS = "/internal/v1/lookups";

  /// Takes a [PageRequest], and gives [StoredQuery]s as [Frames]; none after the last page.
  public static final String PAGE = "/internal/v1/page";

  /// Gives a [NodeReport].
  public static final String REPORT = "/internal/v1/report";

  private ShardProtocol() {}

  /// The answer of a node that does not serve all the buckets asked for. No hit is this short.
  public static byte[] notHere() {
    return new byte[1];
  }

  public static boolean isNotHere(byte[] answer) {
    return answer.length == 1;
  }

  /// Asks for the ten best queries with a prefix, over a set of buckets.
  @SuppressWarnings(
      "ArrayRecordComponent") // Never compared, and too short-lived to be worth a copy.
  public record Lookup(SiteId site, long buckets, byte[] prefix) {
    private static final int HEADER = Integer.BYTES + Long.BYTES;

    public static Lookup decode(byte[] bytes) {
      ByteBuffer in = ByteBuffer.wrap(bytes);
      return new Lookup(
          new SiteId(in.getInt()), in.getLong(), Arrays.copyOfRange(bytes, HEADER, bytes.length));
    }

    public byte[] encode() {
      ByteBuffer out = ByteBuffer.allocate(HEADER + prefix.length);
      return out.putInt(site.value()).putLong(buckets).put(prefix).array();
    }
  }

  /// Asks for some of a site's queries in one bucket: the first, or those that follow `after`.
  public record PageRequest(SiteId site, int bucket, @Nullable Query after) {
    public static PageRequest decode(byte[] bytes) {
      ByteBuffer in = ByteBuffer.wrap(bytes);
      return new PageRequest(
          new SiteId(in.getInt()), in.getInt(), in.hasRemaining() ? Query.readFrom(in) : null);
    }

    public byte[] encode() {
      ByteBuffer out = ByteBuffer.allocate(2 * Integer.BYTES + 1 + Query.MAX_BYTES);
      out.putInt(site.value()).putInt(bucket);
      if (after != null) {
        after.writeTo(out);
      }
      return Arrays.copyOf(out.array(), out.position());
    }
  }

  /// A query with its rank, and the latest day on which it was counted.
  public record StoredQuery(Query query, long rank, int day) {
    private static final int HEADER = Long.BYTES + Integer.BYTES;

    public static StoredQuery decode(byte[] bytes) {
      ByteBuffer in = ByteBuffer.wrap(bytes);
      return new StoredQuery(
          Query.stored(bytes, HEADER, bytes.length - HEADER), in.getLong(), in.getInt());
    }

    public byte[] encode() {
      byte[] text = query.utf8();
      return ByteBuffer.allocate(HEADER + text.length).putLong(rank).putInt(day).put(text).array();
    }

    /// The count which, imported for [#date], restores the query as it is.
    public double count() {
      return Rank.countOn(rank, day);
    }

    public LocalDate date() {
      return LocalDate.ofEpochDay(day);
    }
  }
}
