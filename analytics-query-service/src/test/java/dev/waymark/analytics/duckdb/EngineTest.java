package dev.waymark.analytics.duckdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.unit.DataSize;

class EngineTest {

  @AutoClose private final Engine engine;

  EngineTest(@TempDir Path folder) throws IOException {
    engine =
        new Engine(
            folder.resolve("not a [pattern]*"),
            DataSize.ofMegabytes(128),
            DataSize.ofMegabytes(128),
            1);
  }

  @Test
  void aFatalErrorEndsOnlyTheWorkspacesThatAreOpen() {
    try (Workspace doomed = engine.open()) {
      doomed.execute(
          "create table thing (id integer); set debug_force_commit_failure = true; set debug_force_commit_revert_failure = true");
      assertThatThrownBy(() -> doomed.execute("insert into thing values (1)"))
          .isInstanceOf(EngineException.class);
      assertThatThrownBy(() -> doomed.count("range(3)")).hasMessageContaining("invalidated");

      try (Workspace next = engine.open()) {
        Path file = next.writeParquet("from range(3)", "").file();
        assertThat(next.count(Sql.files(List.of(file)))).isEqualTo(3);
      }
    }
  }

  @Test
  void aFailureAfterTheFirstRowsIsNotTakenForTheEnd() {
    String late = "if(range = 900000, error('late'), range)";
    try (Workspace workspace = engine.open()) {
      assertThatThrownBy(() -> workspace.list("select " + late + " from range(1000000)", _ -> true))
          .isInstanceOf(EngineException.class);
      assertThatThrownBy(() -> workspace.scan(List.of(late), "range(1000000)", _ -> {}))
          .isInstanceOf(EngineException.class);
    }
  }
}
