package dev.waymark.e2e.servers;

import dev.waymark.launcher.process.Program;
import dev.waymark.launcher.process.Signal;
import java.io.IOException;
import java.util.Map;

/// A program with more in its environment.
record WithVariables(Program program, Map<String, String> variables) implements Program {

  @Override
  public String name() {
    return program.name();
  }

  @Override
  public ProcessBuilder prepare() throws IOException, InterruptedException {
    ProcessBuilder command = program.prepare();
    command.environment().putAll(variables);
    return command;
  }

  @Override
  public boolean isServing(long pid) throws IOException {
    return program.isServing(pid);
  }

  @Override
  public Signal stopSignal() {
    return program.stopSignal();
  }
}
