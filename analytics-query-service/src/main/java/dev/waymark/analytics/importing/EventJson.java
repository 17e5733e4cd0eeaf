package dev.waymark.analytics.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.analytics.duckdb.Engine;
import dev.waymark.analytics.duckdb.Engines;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.common.importing.file.JsonForm;
import dev.waymark.common.web.roles.InRole;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/// Events as JSON Lines: Waymark's own, which have the names of its columns, or Google's export. A
/// Parquet file is read as the lines that its rows make.
@Component
@InRole("build")
final class EventJson implements JsonForm {
  private static final byte[] PARQUET_SIGNATURE = "PAR1".getBytes(UTF_8);

  private final Engine engine;

  EventJson(@Qualifier(Engines.WRITING) Engine engine) {
    this.engine = engine;
  }

  @Override
  public ObjectNode flatten(ObjectNode line) {
    return BigQueryExport.has(line) ? BigQueryExport.cellsOf(line) : line;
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
