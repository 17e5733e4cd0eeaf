package dev.waymark.common.importing.file;

/// Why a row cannot be imported.
///
/// @param line the physical line of the file on which the row begins, counted from 1
public record RowError(long line, String reason) {}
