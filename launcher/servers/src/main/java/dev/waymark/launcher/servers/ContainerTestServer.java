package dev.waymark.launcher.servers;

import dev.waymark.launcher.process.PrivateFiles;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.kafka.KafkaContainer;

/// A test's server from Testcontainers, which is on the class path only under `-Pcontainers`.
record ContainerTestServer(ServerKind kind, GenericContainer<?> container, String password)
    implements TestServer {
  static TestServer of(ServerKind kind) {
    String password = PrivateFiles.newSecret();
    return switch (kind) {
      case POSTGRES -> new ContainerTestServer(kind, postgres(password), password);
      case REDIS -> new ContainerTestServer(kind, valkey(password), password);
      case KAFKA -> new ContainerTestServer(kind, kafka(), "");
      case ZOOKEEPER ->
          new ContainerTestServer(
              kind, new GenericContainer<>("zookeeper:3.9").withExposedPorts(2181), "");
    };
  }

  @Override
  public Endpoint endpoint() {
    return new Endpoint(kind, container.getHost(), container.getFirstMappedPort(), password);
  }

  @Override
  public void start() {
    if (container.getContainerId() == null) {
      container.start();
    } else {
      container.getDockerClient().unpauseContainerCmd(container.getContainerId()).exec();
    }
  }

  @Override
  public void suspend() {
    container.getDockerClient().pauseContainerCmd(container.getContainerId()).exec();
  }

  @Override
  public void stop() {
    container.stop();
  }

  private static GenericContainer<?> postgres(String password) {
    GenericContainer<?> container = new GenericContainer<>("postgres:18");
    container.addEnv("POSTGRES_USER", Endpoint.POSTGRES_USER);
    container.addEnv("POSTGRES_DB", Endpoint.POSTGRES_DATABASE);
    container.addEnv("POSTGRES_PASSWORD", password);
    container.addExposedPort(5432);
    // The image starts the server once to set it up, and once for good.
    container.setWaitStrategy(Wait.forLogMessage(".*ready to accept connections.*\\s", 2));
    return container;
  }

  private static GenericContainer<?> valkey(String password) {
    GenericContainer<?> container = new GenericContainer<>("valkey/valkey:9");
    container.addEnv("PASSWORD", password);
    container.setCommand("sh", "-c", "echo \"requirepass $PASSWORD\" | valkey-server -");
    container.addExposedPort(6379);
    return container;
  }

  private static GenericContainer<?> kafka() {
    return new KafkaContainer("apache/kafka:4.3.1")
        .withEnv("KAFKA_AUTO_CREATE_TOPICS_ENABLE", "false");
  }
}
