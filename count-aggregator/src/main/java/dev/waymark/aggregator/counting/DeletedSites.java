package dev.waymark.aggregator.counting;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.Command;
import java.util.List;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.apache.kafka.streams.state.KeyValueStore;

/// The sites whose queries are being erased, or have been. A site stays here unless it is resumed,
/// so that a command that was under way when it was deleted cannot bring anything back.
final class DeletedSites {
  /// Keeps one round of erasing far shorter than a transaction may last.
  private static final int MAX_ERASED_AT_ONCE = 10_000;

  private static final Store<SiteId, Boolean> ERASED =
      new Store<>("deleted-sites", Store.SITES, Serdes.Boolean(), false);
  static final List<Store<?, ?>> STORES = List.of(ERASED);

  /// Something that holds data by site.
  @FunctionalInterface
  interface Holder {
    /// Erases at most `limit` items, and returns whether that was the last of them.
    boolean erase(SiteId site, int limit);
  }

  private final KeyValueStore<SiteId, Boolean> erased;
  private final List<Holder> holders;

  DeletedSites(ProcessingContext context, List<Holder> holders) {
    erased = ERASED.in(context);
    this.holders = holders;
  }

  boolean ignores(Command command) {
    return !(command instanceof Command.Resume) && erased.get(command.site()) != null;
  }

  /// What has yet to be erased of the site stays.
  void remove(SiteId site) {
    if (erased.get(site) != null) {
      erased.delete(site);
    }
  }

  void add(SiteId site) {
    erased.put(site, false);
  }

  boolean isErasing() {
    return Store.drain(erased.all(), Integer.MAX_VALUE).stream().anyMatch(site -> !site.value);
  }

  void eraseSome() {
    for (KeyValue<SiteId, Boolean> site : Store.drain(erased.all(), Integer.MAX_VALUE)) {
      if (!site.value) {
        if (!holders.stream().allMatch(holder -> holder.erase(site.key, MAX_ERASED_AT_ONCE))) {
          return;
        }
        erased.put(site.key, true);
      }
    }
  }
}
