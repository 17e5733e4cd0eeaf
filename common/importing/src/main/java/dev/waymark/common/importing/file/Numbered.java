package dev.waymark.common.importing.file;

/// A row's value, and the physical line of the file on which the row begins.
public record Numbered<T>(long line, T value) {}
