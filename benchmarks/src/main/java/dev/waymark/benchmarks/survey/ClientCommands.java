package dev.waymark.benchmarks.survey;

import static java.util.stream.Collectors.toSet;

import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.benchmarks.servers.WaymarkCommand;
import dev.waymark.launcher.cli.Waymark;
import dev.waymark.launcher.harness.Launcher;
import java.io.IOException;
import java.util.ArrayList;
import java.util.stream.Stream;
import picocli.CommandLine;

/// Every command of `waymark`. A step is named by the command, and its input is the arguments.
final class ClientCommands {
  private final Launcher launcher;
  private final Script script;

  ClientCommands(Launcher launcher) throws IOException {
    this.launcher = launcher;
    script =
        Script.read("commands.txt", namesUnder(new CommandLine(Waymark.class)).collect(toSet()));
  }

  void time(Timings timings) throws IOException, InterruptedException {
    script.time(timings, "waymark ", this::perform);
  }

  private Script.Outcome perform(Script.Step step, Script.Round round)
      throws IOException, InterruptedException {
    var arguments = new ArrayList<String>();
    // At each space that is outside a placeholder.
    for (String argument : (step.name() + " " + step.input()).split(" (?![^<]*>)", 0)) {
      arguments.add(round.fill(argument, text -> text));
    }
    var watch = new Stopwatch();
    String output = WaymarkCommand.run(launcher, arguments);
    return new Script.Outcome(watch.seconds(), output);
  }

  private static Stream<String> namesUnder(CommandLine command) {
    return command.getSubcommands().isEmpty()
        ? Stream.of(command.getCommandSpec().qualifiedName().replaceFirst("waymark ", ""))
        : command.getSubcommands().values().stream().flatMap(ClientCommands::namesUnder);
  }
}
