package dev.waymark.analytics.duckdb;

import dev.waymark.common.web.PlatformSettings;
import jakarta.validation.constraints.NotNull;
import java.io.IOException;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/// Writing and exploring each have an engine, so that neither can use up the other's memory.
@Configuration(proxyBeanMethods = false)
public class Engines {
  public static final String WRITING = "writingEngine";
  public static final String EXPLORING = "exploringEngine";

  /// @param memory for each engine
  /// @param disk for what each cannot hold in memory
  @Validated
  @ConfigurationProperties("waymark.analytics.duckdb")
  record Limits(
      @DefaultValue("512MB") @NotNull DataSize memory,
      @DefaultValue("20GB") @NotNull DataSize disk) {}

  @Bean(WRITING)
  Engine writing(PlatformSettings platform, Limits limits)
      throws IOException, ClassNotFoundException {
    // This class unpacks the driver's native library, and never tries again if the disk is full
    // then. Opening a database, which takes twice the memory, can wait.
    Class.forName("org.duckdb.DuckDBNative");
    return new Engine(
        platform.dataDir().resolve("writing"),
        limits.memory,
        limits.disk,
        Runtime.getRuntime().availableProcessors());
  }

  /// It leaves a core to everything else.
  @Bean(EXPLORING)
  Engine exploring(PlatformSettings platform, Limits limits) throws IOException {
    return new Engine(
        platform.dataDir().resolve("exploring"),
        limits.memory,
        limits.disk,
        Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
  }
}
