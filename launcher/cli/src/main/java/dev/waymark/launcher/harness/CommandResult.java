package dev.waymark.launcher.harness;

/// How a `waymark` command ended, and what it printed on standard output and standard error.
public record CommandResult(int status, String output, String errors) {}
