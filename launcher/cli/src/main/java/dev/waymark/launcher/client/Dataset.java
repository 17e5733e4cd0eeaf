package dev.waymark.launcher.client;

import java.util.Locale;

/// What can be imported and exported.
public enum Dataset {
  QUERIES("/api/v1/queries");

  private final String path;

  Dataset(String path) {
    this.path = path;
  }

  String importPath() {
    return path + "/import";
  }

  String exportPath() {
    return path + "/export";
  }

  /// The name on the command line.
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
