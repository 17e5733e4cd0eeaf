package dev.waymark.launcher.up;

import dev.waymark.launcher.host.ServiceHost;
import dev.waymark.launcher.local.Probes;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.Program;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/// A JVM that runs one service with `java -jar`, or several in a [ServiceHost].
record ServiceProgram(List<ServiceInstance> instances, RunFolder folder, Overrides overrides)
    implements Program {
  /// Six times the usual counts of calls before a method is optimised. Code that only starts a
  /// service or polls would otherwise keep the compiler at work for minutes. Code under load waits
  /// some seconds longer.
  private static final List<String> LATER_OPTIMISING =
      List.of(
          "-XX:Tier4InvocationThreshold=30000",
          "-XX:Tier4MinInvocationThreshold=3600",
          "-XX:Tier4CompileThreshold=90000");

  @Override
  public String name() {
    return instances.size() == 1 ? instances.getFirst().name() : "services";
  }

  @Override
  public ProcessBuilder prepare() throws IOException {
    List<String> command = new ArrayList<>(Commands.java());
    // The heap starts small and grows with the work, where by default it starts at 1/64 of memory.
    command.add("-XX:InitialRAMPercentage=0.5");
    command.addAll(LATER_OPTIMISING);
    command.add("-Djava.io.tmpdir=" + folder.path().resolve(RunFolder.TEMPORARY_FOLDER));
    overrides.get("waymark.launcher.java-options").stream()
        .flatMap(Pattern.compile("\\s+")::splitAsStream)
        .filter(option -> !option.isEmpty())
        .forEach(command::add);
    if (instances.size() == 1) {
      command.addAll(
          List.of("-jar", instances.getFirst().jarName(), settingsArgument(instances.getFirst())));
    } else {
      command.addAll(
          List.of("-cp", folder.sharedClassPath(instances), ServiceHost.class.getName()));
      instances.forEach(instance ->
          command.addAll(List.of(instance.name(), instance.jarName(), settingsArgument(instance))));
    }
    var builder = new ProcessBuilder(command).directory(folder.path().toFile());
    builder.environment().keySet().removeIf(overrides::withholds);
    return builder;
  }

  @Override
  public boolean isServing(long pid) {
    // They start in order, so asking the last one first spares the others.
    return instances.reversed().stream()
        .allMatch(instance -> Probes.isReady(instance.management().url()));
  }

  private static String settingsArgument(ServiceInstance instance) {
    return "--spring.config.additional-location=file:" + instance.settingsFileName();
  }
}
