package dev.waymark.e2e.faults;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.Platform;
import dev.waymark.launcher.local.Part;
import dev.waymark.launcher.servers.TestServers;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/// `waymark up --processes`, whose parts can be killed or frozen. The launcher brings a dead one
/// back.
final class LaunchedRig implements Rig {

  private final Platform platform;
  private final TestServers servers;

  LaunchedRig(Platform platform, TestServers servers) {
    this.platform = platform;
    this.servers = servers;
  }

  List<String> parts() {
    return platform.launched().parts().stream().map(Part::name).toList();
  }

  @Override
  public Client admin() {
    return platform.admin();
  }

  @Override
  public void begin(Fault fault) {
    switch (fault.kind()) {
      case KILL -> fault.parts().forEach(platform::killAndAwaitRestart);
      case FREEZE -> fault.parts().forEach(part -> platform.signal(part, "STOP"));
      default -> throw new IllegalArgumentException(fault + " needs a RelayedRig");
    }
  }

  @Override
  public void end(Fault fault) {
    fault.parts().forEach(part -> platform.signal(part, "CONT"));
  }

  @Override
  public void executeBehindTheServices(String sql) throws SQLException {
    try (Connection database = Database.connect(servers.settings());
        var statement = database.createStatement()) {
      statement.execute(sql);
    }
  }
}
