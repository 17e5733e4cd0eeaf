package dev.waymark.common.importing.file;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/// A time of day as a file spells it.
///
/// @param offset null if it states none
record WrittenTime(LocalTime time, @Nullable ZoneOffset offset) {
  static final WrittenTime NONE = new WrittenTime(LocalTime.MIDNIGHT, null);

  Instant on(LocalDate day, ZoneId unlessStated) {
    return day.atTime(time).atZone(offset != null ? offset : unlessStated).toInstant();
  }
}
