package dev.waymark.launcher.servers.child;

import java.nio.file.Files;
import java.nio.file.Path;
import kafka.Kafka;
import kafka.tools.StorageTool;
import org.apache.kafka.common.Uuid;

/// Runs Kafka, and on the first start formats its storage, which spares a second JVM.
public final class KafkaMain {
  private static final Path STORAGE = Path.of("log");

  private KafkaMain() {}

  /// Takes the path of `server.properties`, and runs in the folder that holds the storage.
  static void main(String[] arguments) {
    if (Files.notExists(STORAGE.resolve("meta.properties"))) {
      String[] format = {"format", "--config", arguments[0], "--cluster-id=" + Uuid.randomUuid()};
      int status = StorageTool.execute(format, System.out);
      if (status != 0) {
        System.exit(status);
      }
    }
    Kafka.main(arguments);
  }
}
