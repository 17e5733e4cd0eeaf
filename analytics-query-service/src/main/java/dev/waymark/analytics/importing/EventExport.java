package dev.waymark.analytics.importing;

import static java.util.stream.Collectors.joining;

import dev.waymark.analytics.duckdb.Engine;
import dev.waymark.analytics.duckdb.Engines;
import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.analytics.events.Event;
import dev.waymark.analytics.events.Field;
import dev.waymark.analytics.store.Catalog;
import dev.waymark.analytics.store.Facts;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.roles.InRole;
import java.io.OutputStream;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/// Writes all of a site's events as JSON Lines that import to the same.
@Component
@InRole("build")
final class EventExport {
  private static final String COLUMNS =
      Field.ALL.stream().map(Field::column).collect(joining(", ", "micros, ", ""));

  private final Catalog catalog;
  private final Facts facts;
  private final Engine engine;

  EventExport(Catalog catalog, Facts facts, @Qualifier(Engines.WRITING) Engine engine) {
    this.catalog = catalog;
    this.facts = facts;
    this.engine = engine;
  }

  /// Each day is as it is when its turn comes, since an export may outlast any one version.
  void write(SiteId site, OutputStream target) {
    try (Workspace workspace = engine.open();
        JsonGenerator json =
            JsonMapper.shared()
                .writer()
                .withRootValueSeparator("")
                .without(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .createGenerator(target)) {
      for (var next = catalog.read(site).days().firstEntry();
          next != null;
          next = catalog.read(site).days().higherEntry(next.getKey())) {
        String events =
            "select %s from %s".formatted(COLUMNS, facts.of(site, List.of(next.getValue())));
        // Through a file, so that a slow reader holds no memory.
        Path inOrder = workspace.writeParquet(events, "order by micros, id").file();
        workspace.forEach(
            "from " + Sql.files(List.of(inOrder)), List.of(), 0, row -> write(row, json));
        boolean _ = inOrder.toFile().delete();
      }
    }
  }

  private static void write(ResultSet row, JsonGenerator json) throws SQLException {
    json.writeStartObject()
        .writeStringProperty(
            EventFile.TIMESTAMP.name(), Event.instantOf(row.getLong(1)).toString());
    for (int index = 0; index < Field.ALL.size(); index++) {
      String text = row.getString(2 + index);
      if (text != null) {
        json.writeName(Field.ALL.get(index).column());
        switch (Field.ALL.get(index)) {
          case PARAMS, ITEMS, VALUE, ENGAGEMENT_TIME_MSEC -> json.writeRawValue(text);
          default -> json.writeString(text);
        }
      }
    }
    json.writeEndObject().writeRaw('\n');
  }
}
