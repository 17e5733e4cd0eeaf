package dev.waymark.common.importing.file;

/// The outcome of checking a whole file.
///
/// @param interpretation equal for two readings of the same bytes that gave their cells the same
///   values, whatever options led there. It is stored, so its form must stay as it is.
public record Validation(Findings findings, String interpretation) {}
