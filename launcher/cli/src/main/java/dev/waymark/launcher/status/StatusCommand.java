package dev.waymark.launcher.status;

import dev.waymark.launcher.local.LocalPlatforms;
import dev.waymark.launcher.local.Part;
import dev.waymark.launcher.process.ProcessIdentity;
import dev.waymark.launcher.terminal.Table;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/// Lists the parts of a local platform.
@Command(name = "status", description = "Lists the parts of a running platform.")
public final class StatusCommand implements Callable<Integer> {
  @Option(names = "--data", paramLabel = "DIR", description = "The platform's data folder.")
  @Nullable Path data;

  @Option(names = "--json", description = "Prints JSON.")
  boolean json;

  @Override
  public Integer call() throws IOException {
    List<Part> parts = LocalPlatforms.choose(data).checkedParts();
    if (json) {
      Terminal.print(toJson(parts));
    } else {
      toTable(parts).print();
    }
    return 0;
  }

  private static ArrayNode toJson(List<Part> parts) {
    ArrayNode array = JsonNodeFactory.instance.arrayNode();
    for (Part part : parts) {
      var object =
          array
              .addObject()
              .put("name", part.name())
              .put("pid", pid(part).orElse(null))
              .put("state", part.state().label())
              .put("address", part.address())
              .put("program", part.program());
      if (part.managementUrl() != null) {
        object.put("managementUrl", part.managementUrl().toString());
      }
    }
    return array;
  }

  private static Table toTable(List<Part> parts) {
    var table = new Table("NAME", "STATE", "PID", "ADDRESS", "PROGRAM");
    for (Part part : parts) {
      table.add(
          part.name(),
          part.state().label(),
          pid(part).map(String::valueOf).orElse("-"),
          part.address(),
          part.program());
    }
    return table;
  }

  private static Optional<Long> pid(Part part) {
    return Optional.ofNullable(part.process()).map(ProcessIdentity::pid);
  }
}
