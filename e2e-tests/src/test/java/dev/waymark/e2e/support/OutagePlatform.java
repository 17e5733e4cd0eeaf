package dev.waymark.e2e.support;

import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/// Like [SharedPlatform], for tests that break things: every part is a process of its own, and
/// PostgreSQL is one of the [TestServers]. A test leaves everything running again.
public final class OutagePlatform implements ParameterResolver {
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

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return Set.of(Platform.class, Site.class, TestServers.class)
        .contains(parameter.getParameter().getType());
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Running running =
        context
            .getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .computeIfAbsent(Running.class, _ -> Running.start(), Running.class);
    Class<?> type = parameter.getParameter().getType();
    if (type == TestServers.class) {
      return running.servers();
    }
    return type == Site.class ? running.platform().newSite() : running.platform();
  }
}
