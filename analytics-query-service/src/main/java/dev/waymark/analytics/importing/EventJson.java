package dev.waymark.analytics.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.waymark.analytics.duckdb.Engine;
import dev.waymark.analytics.duckdb.Engines;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.analytics.events.EventParameters;
import dev.waymark.analytics.events.Field;
import dev.waymark.common.importing.file.Column;
import dev.waymark.common.importing.file.JsonForm;
import dev.waymark.common.web.roles.InRole;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/// Events as JSON Lines: Waymark's own, which have the names of its columns, or Google's export. A
/// Parquet file is read as the lines that its rows make.
@Component
@InRole("build")
final class EventJson implements JsonForm {
  private static final byte[] PARQUET_SIGNATURE = "PAR1".getBytes(UTF_8);
  private static final Map<String, Column> COLUMNS =
      Stream.concat(Stream.of(EventFile.TIMESTAMP), EventFile.COLUMNS.values().stream())
          .flatMap(column ->
              Stream.concat(Stream.of(column.name()), column.aliases().stream())
                  .map(name -> Map.entry(Column.key(name), column)))
          .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));

  private final Engine engine;
  private final LoadingCache<String, Optional<Column>> named =
      Caffeine.newBuilder()
          .maximumSize(1_000)
          .build(name -> Optional.ofNullable(COLUMNS.get(Column.key(name))));

  EventJson(@Qualifier(Engines.WRITING) Engine engine) {
    this.engine = engine;
  }

  @Override
  public Map<Column, String> cellsOf(ObjectNode line, Consumer<String> unknown) {
    var cells = new IdentityHashMap<Column, String>();
    if (BigQueryExport.has(line)) {
      Map<Field, String> fields = BigQueryExport.fieldsOf(line);
      fields.forEach(
          (field, text) -> cells.put(requireNonNull(EventFile.COLUMNS.get(field)), text));
      cells.put(EventFile.TIMESTAMP, line.path("event_timestamp").asString(""));
      boolean isDenied = line.at("/privacy_info/analytics_storage").asString("").equals("No");
      cells.put(
          EventFile.WITHOUT_CONSENT,
          isDenied && !fields.containsKey(Field.CLIENT_ID) ? "true" : "");
    } else {
      line.forEachEntry((name, value) ->
          requireNonNull(named.get(name))
              .ifPresentOrElse(
                  column -> cells.put(column, EventParameters.textOf(value)),
                  () -> unknown.accept(name)));
    }
    return cells;
  }

  @Override
  public Optional<InputStream> convert(InputStream file) throws IOException {
    var content = new PushbackInputStream(file, PARQUET_SIGNATURE.length);
    if (!Arrays.equals(content.readNBytes(PARQUET_SIGNATURE.length), PARQUET_SIGNATURE)) {
      return Optional.empty();
    }
    content.unread(PARQUET_SIGNATURE);
    Workspace workspace = engine.open();
    try {
      Path copy = workspace.newFile();
      Files.copy(content, copy);
      return Optional.of(new ParquetLines(workspace, copy));
    } catch (IOException | RuntimeException e) {
      workspace.close();
      throw e;
    }
  }
}
