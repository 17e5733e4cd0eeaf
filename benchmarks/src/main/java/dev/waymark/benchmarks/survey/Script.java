package dev.waymark.benchmarks.survey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/// Steps to time, from a resource with one on each line: `name, variant: input`.
///
/// The steps of a paragraph run together, in order. In an input, `<word>` is one of [Site#input],
/// and `<name.field>` is from the answer to an earlier step of the paragraph. An input that begins
/// with `#` is the reason why the step is not timed.
record Script(List<List<Step>> paragraphs) {
  private static final Pattern STEP = Pattern.compile("(([^,:]+)[^:]*): ?(.*)");
  private static final Pattern PLACEHOLDER = Pattern.compile("<(?:([\\w ]+)\\.)?(\\w+)>");

  /// @param title the name with the variant
  record Step(String title, String name, String input) {
    static Step parse(String line) {
      Matcher parts = STEP.matcher(line);
      if (!parts.matches()) {
        throw new IllegalArgumentException("This is not a step: " + line);
      }
      return new Step(parts.group(1), parts.group(2), parts.group(3));
    }

    boolean isTimed() {
      return !input.startsWith("#");
    }
  }

  record Outcome(double seconds, String answer) {}

  /// Takes a step, and fails unless it succeeds.
  @FunctionalInterface
  interface Performer {
    Outcome perform(Step step, Round round) throws IOException, InterruptedException;
  }

  /// One run of a paragraph on a site.
  ///
  /// @param answers by the steps' names
  record Round(Site site, Map<String, String> answers) {
    /// @param escape is applied to the site's inputs
    String fill(String input, UnaryOperator<String> escape)
        throws IOException, InterruptedException {
      var filled = new StringBuilder();
      Matcher found = PLACEHOLDER.matcher(input);
      while (found.find()) {
        String value =
            found.group(1) == null
                ? escape.apply(site.input(found.group(2)))
                : JsonMapper.shared()
                    .readTree(requireNonNull(answers.get(found.group(1)), input))
                    .required(found.group(2))
                    .asString();
        found.appendReplacement(filled, Matcher.quoteReplacement(value));
      }
      return found.appendTail(filled).toString();
    }
  }

  /// @throws IOException unless it has steps of just these names
  static Script read(String resource, Set<String> names) throws IOException {
    try (InputStream text = requireNonNull(Script.class.getResourceAsStream(resource))) {
      List<List<Step>> paragraphs =
          Stream.of(new String(text.readAllBytes(), UTF_8).split("\n\n"))
              .map(paragraph -> paragraph.lines().map(Step::parse).toList())
              .toList();
      Set<String> named =
          paragraphs.stream().flatMap(List::stream).map(Step::name).collect(toSet());
      if (!named.equals(names)) {
        throw new IOException(
            "%s lacks a step or a reason for %s, and has unknown steps %s"
                .formatted(
                    resource,
                    names.stream().filter(name -> !named.contains(name)).toList(),
                    named.stream().filter(name -> !names.contains(name)).toList()));
      }
      return new Script(paragraphs);
    }
  }

  /// @param prefix of the steps' titles in the table
  void time(Timings timings, String prefix, Performer performer)
      throws IOException, InterruptedException {
    for (List<Step> paragraph : paragraphs) {
      List<Step> steps = paragraph.stream().filter(Step::isTimed).toList();
      if (steps.stream().anyMatch(step -> timings.wants(prefix + step.title))) {
        timings.repeat(
            prefix + steps.getFirst().title,
            site -> {
              var round = new Round(site, new HashMap<>());
              for (Step step : steps) {
                Outcome outcome = performer.perform(step, round);
                round.answers.put(step.name, outcome.answer);
                timings.add(prefix + step.title, site, outcome.seconds);
              }
            });
      }
    }
  }
}
