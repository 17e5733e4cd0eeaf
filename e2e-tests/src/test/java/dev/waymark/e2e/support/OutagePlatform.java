package dev.waymark.e2e.support;

import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/// Like [SharedPlatform], for tests that break things: every part is a process of its own, and
/// PostgreSQL is one of the [TestServers]. A test leaves everything running again.
///
/// [Outages] registers this, and saves time as well.
public final class OutagePlatform implements ParameterResolver, BeforeAllCallback {
  /// Stops the platform, which costs processor time even while idle. A later test would start it
  /// anew.
  static final class Stopping implements BeforeAllCallback {
    @Override
    public void beforeAll(ExtensionContext context) {
      Running running = storeOf(context.getRoot()).remove(Running.class, Running.class);
      if (running != null) {
        running.close();
      }
    }
  }

  private static final Semaphore TURN = new Semaphore(1, true);

  private record Running(TestServers servers, Platform platform) implements AutoCloseable {
    static Running start() {
      Path workspace = Platform.emptyWorkspace("outages");
      TestServers servers = TestServers.start(workspace.resolve("servers"), ServerKind.POSTGRES);
      var options = new ArrayList<>(List.of("--processes"));
      servers
          .settings()
          .forEach((name, value) -> options.addAll(List.of("--set", name + "=" + value)));
      return new Running(
          servers, Platform.startIn(new Launcher(workspace), options.toArray(String[]::new)));
    }

    @Override
    public void close() {
      try (servers) {
        platform.close();
      }
    }
  }

  /// One class at a time has the platform, however it registered this extension.
  @Override
  public void beforeAll(ExtensionContext context) {
    storeOf(context).computeIfAbsent(TURN, _ -> takeTurn());
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return Set.of(Platform.class, Site.class, TestServers.class)
        .contains(parameter.getParameter().getType());
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Running running =
        storeOf(context.getRoot())
            .computeIfAbsent(Running.class, _ -> Running.start(), Running.class);
    Class<?> type = parameter.getParameter().getType();
    if (type == TestServers.class) {
      return running.servers();
    }
    return type == Site.class ? running.platform().newSite() : running.platform();
  }

  private static AutoCloseable takeTurn() {
    TURN.acquireUninterruptibly();
    return TURN::release;
  }

  private static ExtensionContext.Store storeOf(ExtensionContext context) {
    return context.getStore(ExtensionContext.Namespace.GLOBAL);
  }
}
