package dev.waymark.common.typeahead.scoring;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/// A query's popularity. Each UTC day, score = that day's count + the previous score / 1.2.
///
/// The latest day's count is kept apart from what earlier days left, so that it stays a plain sum:
/// seven single searches and an imported count of 7 give the very same number.
///
/// @param earlier what the days before `day` contribute to the score on `day`
/// @param day the latest day with a count, in days since 1970
/// @param count that day's count
public record Score(double earlier, int day, double count) {
  public static final int BYTES = Double.BYTES + Integer.BYTES + Double.BYTES;

  public static final double DAILY_DECAY = 1.2;

  public static Score of(int day, double count) {
    return new Score(0, day, count);
  }

  public static int dayOf(Instant time) {
    return Math.toIntExact(LocalDate.ofInstant(time, ZoneOffset.UTC).toEpochDay());
  }

  /// The score of both sets of counts together, whichever came first.
  public Score plus(Score other) {
    if (other.day == day) {
      return new Score(earlier + other.earlier, day, count + other.count);
    }
    return other.day > day ? other.plus(this) : new Score(earlier + other.valueOn(day), day, count);
  }

  public double valueOn(int laterDay) {
    return (earlier + count) / StrictMath.pow(DAILY_DECAY, laterDay - day);
  }

  /// See [Rank].
  public long rank() {
    return Rank.of(earlier + count, day);
  }

  public ByteBuffer writeTo(ByteBuffer buffer) {
    return buffer.putDouble(earlier).putInt(day).putDouble(count);
  }

  public static Score readFrom(ByteBuffer buffer) {
    return new Score(buffer.getDouble(), buffer.getInt(), buffer.getDouble());
  }
}
