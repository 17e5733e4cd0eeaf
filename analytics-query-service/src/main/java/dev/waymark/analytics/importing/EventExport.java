package dev.waymark.analytics.importing;

import static java.util.stream.Collectors.joining;

import dev.waymark.analytics.duckdb.Engine;
import dev.waymark.analytics.duckdb.Engines;
import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.analytics.events.Event;
import dev.waymark.analytics.events.Field;
import dev.waymark.analytics.store.Catalog;
import dev.waymark.analytics.store.Day;
import dev.waymark.analytics.store.Facts;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.roles.InRole;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.duckdb.DuckDBDataChunkReader;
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
      for (Optional<Day> next = catalog.dayAfter(site, Integer.MIN_VALUE);
          next.isPresent();
          next = catalog.dayAfter(site, next.get().number())) {
        String events = "select %s from %s".formatted(COLUMNS, facts.of(site, List.of(next.get())));
        // Through a file, so that a slow reader holds no memory.
        Path inOrder = workspace.writeParquet(events, "order by micros, id").file();
        workspace.scan(
            List.of(COLUMNS),
            Sql.files(List.of(inOrder)),
            chunk -> {
              for (int row = 0; row < chunk.rowCount(); row++) {
                write(chunk, row, json);
              }
            });
        boolean _ = inOrder.toFile().delete();
      }
    }
  }

  private static void write(DuckDBDataChunkReader chunk, int row, JsonGenerator json) {
    json.writeStartObject()
        .writeStringProperty(
            EventFile.TIMESTAMP.name(), Event.instantOf(chunk.vector(0).getLong(row)).toString());
    for (int index = 0; index < Field.ALL.size(); index++) {
      String text = chunk.vector(1 + index).getString(row);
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
