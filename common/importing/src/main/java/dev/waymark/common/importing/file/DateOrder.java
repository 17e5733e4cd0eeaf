package dev.waymark.common.importing.file;

/// Which of the first two numbers in `01/02/2027` is the day.
public enum DateOrder {
  DMY,
  MDY
}
