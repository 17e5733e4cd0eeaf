package dev.waymark.e2e.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Site;

/// What can be imported and exported, and where.
public enum Dataset {
  QUERIES("queries/import", "queries/export"),
  BUSINESSES("business/import", "business/export"),
  LINKS("links/import", "links.csv"),
  EVENTS("events/import", "events/export"),
  DOCUMENTS("documents/import", "documents/export");

  private final String importPath;
  private final String exportPath;

  Dataset(String importPath, String exportPath) {
    this.importPath = "/api/v1/" + importPath;
    this.exportPath = "/api/v1/" + exportPath;
  }

  public Answer send(Site site, byte[] file) {
    return site.editor().upload(site.at(importPath), file);
  }

  /// Imports a file that must draw no warning.
  void load(Site site, byte[] file) {
    assertThat(send(site, file).expect(200).json().required("warnings")).isEmpty();
  }

  String export(Site site) {
    return site.editor().get(site.at(exportPath)).expect(200).body();
  }
}
