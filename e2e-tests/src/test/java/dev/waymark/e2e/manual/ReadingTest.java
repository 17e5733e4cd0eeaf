package dev.waymark.e2e.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.launcher.harness.CommandResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// What [ExamplesTest] takes for an example, and for its failure.
class ReadingTest {
  @TempDir Path folder;

  @Test
  void anExampleCallsThePlatformAndNeedsNothingElse() throws IOException {
    List<Example> examples =
        examplesIn(
            """
            ```sh
            ./waymark up --demo
            ./waymark suggest a
            ```
            ```sh
            SETTING=file:/etc/waymark/ca.crt
            ```
            1. In a list:

               ```sh
               KEY=$(./waymark keys create 1)
               ```
            """);

    assertThat(examples).map(Example::script).containsExactly("KEY=$(./waymark keys create 1)\n");
  }

  @Test
  void anAnswerNeedsEachFieldThatIsShownWithItsType() throws IOException {
    Example example =
        examplesIn("```sh\ncurl x\n```\n```json\n{\"items\": [{\"id\": 1}]}\n```").getFirst();

    example.check(new CommandResult(0, "{\"items\": [{\"id\": 7, \"more\": true}]}", ""));
    for (CommandResult wrong :
        List.of(
            new CommandResult(0, "{\"items\": [{\"id\": \"7\"}]}", ""),
            new CommandResult(0, "{\"items\": []}", ""),
            new CommandResult(22, "{\"items\": [{\"id\": 7}]}", ""))) {
      assertThatThrownBy(() -> example.check(wrong)).isInstanceOf(AssertionError.class);
    }
  }

  private List<Example> examplesIn(String markdown) throws IOException {
    return Page.read(Files.writeString(folder.resolve("page.md"), markdown)).examples();
  }
}
