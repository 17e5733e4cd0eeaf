package dev.waymark.launcher.servers;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/// The memory that caches and embedded stores share. Left alone, each would size itself as if it
/// had the machine to itself.
public record MemoryBudget(long bytes) {
  private static final long LEAST_BYTES = 512L << 20;
  private static final long MOST_BYTES = 8L << 30;

  /// An eighth of the machine's memory, or of the container's limit, within bounds.
  public static MemoryBudget ofThisMachine() {
    long total =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    return new MemoryBudget(Math.clamp(total / 8, LEAST_BYTES, MOST_BYTES));
  }

  public long redisBytes() {
    return bytes / 8;
  }

  /// The share of each service's cache in its own process.
  public long localCacheBytes() {
    return bytes / 4;
  }

  /// The share of each of DuckDB's two engines, which hold it only while they work.
  public long duckDbBytes() {
    return Math.max(bytes / 4, LEAST_BYTES);
  }

  /// The share of count-aggregator's RocksDB stores.
  public long aggregatorStoreBytes() {
    return bytes / 4;
  }
}
