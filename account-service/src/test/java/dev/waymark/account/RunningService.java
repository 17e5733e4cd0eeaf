package dev.waymark.account;

import dev.waymark.account.tokens.Tokens;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/// One account-service on a real PostgreSQL, shared by all tests. It ends with the JVM.
final class RunningService {
  static final Duration NAME_REUSE_DELAY = Duration.ofMillis(400);

  private static final Path FOLDER = newFolder();
  static final TestServers SERVERS = TestServers.start(FOLDER, ServerKind.POSTGRES);
  private static final int PORT = Loopback.claimPort();
  static final String URL = "http://127.0.0.1:" + PORT;
  private static final ConfigurableApplicationContext CONTEXT = start();

  private RunningService() {}

  static <T> T bean(Class<T> type) {
    return CONTEXT.getBean(type);
  }

  private static ConfigurableApplicationContext start() {
    Map<String, String> settings = new HashMap<>(SERVERS.settings());
    settings.put("server.address", "127.0.0.1");
    settings.put("server.port", Integer.toString(PORT));
    settings.put("management.server.port", "-1");
    settings.put("logging.file.name", FOLDER.resolve("account-service.log").toString());
    settings.put("logging.console.enabled", "false");
    settings.put("waymark.instance", "account-service");
    settings.put("waymark.data-dir", FOLDER.toString());
    settings.put("waymark.security.identity-secret", Tokens.secret());
    settings.put("waymark.security.hash-key", Tokens.secret());
    settings.put("waymark.services.account-service", URL);
    settings.put("waymark.accounts.name-reuse-delay", NAME_REUSE_DELAY.toString());
    return SpringApplication.run(
        AccountApplication.class,
        settings.entrySet().stream().map(setting -> "--" + setting).toArray(String[]::new));
  }

  private static Path newFolder() {
    try {
      return Files.createTempDirectory(Path.of("target").toAbsolutePath(), "service-");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
