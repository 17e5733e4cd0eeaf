package dev.waymark.common.importing.file;

/// Which mark in `1,234.5` or `1.234,5` begins the fraction. The other may group thousands.
public enum DecimalMark {
  POINT,
  COMMA
}
