package dev.waymark.launcher.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Command(
    name = "blocklist",
    description = "Manages the terms whose queries are neither suggested nor trending.",
    synopsisSubcommandLabel = "COMMAND")
public final class BlocklistCommand {
  private static final String PATH = "/api/v1/blocklist";
  private static final String TERM_HELP = "Quote a term of several words.";

  @Command(description = "Prints the terms, one to a line.")
  void list(
      @Option(names = "--json", description = "Prints the answer as JSON.") boolean json,
      @Mixin ConnectionOptions connection)
      throws IOException, InterruptedException {
    JsonNode answer = connection.connect().get(PATH, Map.of());
    if (json) {
      Terminal.print(answer);
    } else {
      termsIn(answer).forEach(Terminal::print);
    }
  }

  @Command(description = "Adds terms.")
  void add(
      @Parameters(paramLabel = "TERM", arity = "1..*", description = TERM_HELP) List<String> added,
      @Mixin ConnectionOptions connection)
      throws IOException, InterruptedException {
    change(connection.connect(), Map.of("add", added));
  }

  @Command(description = "Removes terms. Their queries return with their scores.")
  void remove(
      @Parameters(paramLabel = "TERM", arity = "1..*", description = TERM_HELP)
          List<String> removed,
      @Mixin ConnectionOptions connection)
      throws IOException, InterruptedException {
    Gateway gateway = connection.connect();
    SequencedSet<String> terms = termsIn(gateway.get(PATH, Map.of()));
    for (String term : removed) {
      if (terms.stream().noneMatch(term::equalsIgnoreCase)) {
        throw new CommandException(
            "The blocklist has no term `%s`, so it was left as it is.".formatted(term));
      }
    }
    change(gateway, Map.of("remove", removed));
  }

  @Command(description = "Replaces all terms with the lines of a file.")
  void replace(
      @Parameters(paramLabel = "FILE", description = "In UTF-8; - is standard input.") String file,
      @Mixin ConnectionOptions connection)
      throws IOException, InterruptedException {
    byte[] bytes = file.equals("-") ? System.in.readAllBytes() : Files.readAllBytes(Path.of(file));
    String text;
    try {
      text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().replace("\ufeff", "");
    } catch (CharacterCodingException e) {
      throw new CommandException("%s is not in UTF-8.".formatted(file), e);
    }
    store(connection.connect(), text.lines().filter(line -> !line.isBlank()).distinct().toList());
  }

  private static SequencedSet<String> termsIn(JsonNode answer) {
    return answer
        .path("terms")
        .valueStream()
        .map(JsonNode::asString)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static void store(Gateway gateway, Collection<String> terms)
      throws IOException, InterruptedException {
    gateway.write("PUT", PATH, JsonMapper.shared().valueToTree(Map.of("terms", terms)));
    tellSize(terms);
  }

  private static void change(Gateway gateway, Map<String, List<String>> change)
      throws IOException, InterruptedException {
    tellSize(termsIn(gateway.write("PATCH", PATH, JsonMapper.shared().valueToTree(change))));
  }

  private static void tellSize(Collection<String> terms) {
    Terminal.tell(
        "The blocklist has %d %s.".formatted(terms.size(), terms.size() == 1 ? "term" : "terms"));
  }
}
