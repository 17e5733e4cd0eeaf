package dev.waymark.launcher.client;

import java.util.Locale;

/// What can be imported and exported.
public enum Dataset {
  QUERIES("/api/v1/queries/import", "/api/v1/queries/export"),
  BUSINESSES("/api/v1/business/import", "/api/v1/business/export"),
  LINKS("/api/v1/links/import", "/api/v1/links.csv"),
  EVENTS("/api/v1/events/import", "/api/v1/events/export"),
  DOCUMENTS("/api/v1/documents/import", "/api/v1/documents/export");

  private final String importPath;
  private final String exportPath;

  Dataset(String importPath, String exportPath) {
    this.importPath = importPath;
    this.exportPath = exportPath;
  }

  String importPath() {
    return importPath;
  }

  String exportPath() {
    return exportPath;
  }

  /// The name on the command line.
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
