package dev.waymark.common.typeahead.records;

import java.nio.ByteBuffer;
import java.time.Instant;

/// That a query is far above its usual rate.
///
/// @param strength how far, in standard deviations
/// @param until when it leaves the list, unless it is renewed
public record Trend(double strength, Instant until) {
  public static Trend readFrom(ByteBuffer buffer) {
    return new Trend(buffer.getDouble(), Instant.ofEpochMilli(buffer.getLong()));
  }

  public void writeTo(ByteBuffer buffer) {
    buffer.putDouble(strength).putLong(until.toEpochMilli());
  }

  public boolean lastsBeyond(Instant time) {
    return until.isAfter(time);
  }
}
