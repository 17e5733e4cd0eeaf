package dev.waymark.aggregator.streaming;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.apache.kafka.streams.state.RocksDBConfigSetter;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.Cache;
import org.rocksdb.LRUCache;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.WriteBufferManager;

/// Makes all RocksDB stores draw on one budget. Left alone, each of them takes about 100 MB.
///
/// Kafka Streams creates one of these per store, so the budget reaches it through the settings.
public final class SharedStoreMemory implements RocksDBConfigSetter {
  static final String BUDGET = "waymark.store-budget";

  record Budget(Cache cache, WriteBufferManager writeBuffers) implements AutoCloseable {
    /// Write buffers may take half, and are charged to the cache.
    static Budget of(long bytes) {
      RocksDB.loadLibrary();
      var cache = new LRUCache(bytes);
      return new Budget(cache, new WriteBufferManager(bytes / 2, cache));
    }

    @Override
    public void close() {
      writeBuffers.close();
      cache.close();
    }
  }

  @Override
  public void setConfig(String store, Options options, Map<String, Object> settings) {
    var budget = (Budget) requireNonNull(settings.get(BUDGET));
    var tables = (BlockBasedTableConfig) options.tableFormatConfig();
    tables.setBlockCache(budget.cache());
    options.setTableFormatConfig(tables);
    options.setWriteBufferManager(budget.writeBuffers());
  }

  @Override
  public void close(String store, Options options) {
    // The budget outlives any one store.
  }
}
