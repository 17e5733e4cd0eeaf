package dev.waymark.shard.trie;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Blocklist;
import dev.waymark.common.typeahead.text.Query;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/// The queries of one bucket: for each site a radix trie, all in one memory-mapped file.
///
/// ## Layout
///
/// A subtree of more than [Leaf#CAPACITY] queries is a [Branch], which stores its [TopTen] with
/// their text, ready to send. A smaller one is a [Leaf]: a flat list, best first.
///
/// ## Lookup
///
/// Walk down one branch per distinguishing byte, then copy one block or scan one leaf. Nothing is
/// sorted, merged or allocated, and the cost depends on the prefix, not on the number of queries.
///
/// ## Updates
///
/// No node ever changes. The file has a merged part, with a checksum and a [Checkpoint], and after
/// it an overlay: the [Editor] appends new versions of the nodes on each changed path, which point
/// into the old ones wherever nothing changed, and publishes the new roots in one volatile write
/// (path copying; Driscoll, Sarnak, Sleator and Tarjan, 1989). Readers thus take no lock, see each
/// batch whole, and pay nothing for the overlay.
///
/// When the overlay reaches half the size of the merged part, the [Merger] copies what is reachable
/// into a new file while readers go on. Each byte appended so pays for two bytes copied, whatever
/// the size of the bucket, and neither step holds the trie on the heap. The overlay is never
/// synced: a restart drops it, and the caller replays from the checkpoint.
///
/// Any thread may read. One thread at a time may update, check, merge or close.
public final class Trie implements AutoCloseable {
  /// Spares a small trie from being merged after every few updates.
  private static final long MIN_OVERLAY_BYTES = 2 << 20;

  private record Version(MemorySegment bytes, Map<SiteId, Integer> roots) {
    int rootOf(SiteId site) {
      Integer root = roots.get(site);
      return root == null ? Nodes.NONE : root;
    }
  }

  private final Path path;
  private TrieFile file;
  private Header merged;
  private final CRC32C overlayChecksum = new CRC32C();
  private long summedTo;
  private volatile Version version;

  private Trie(Path path, TrieFile file, Header merged) {
    this.path = path;
    this.file = file;
    this.merged = merged;
    summedTo = merged.length();
    version = new Version(file.bytes(), merged.roots());
  }

  /// Starts an empty trie, in place of whatever was at `path`.
  public static Trie create(Path path, Checkpoint checkpoint) throws IOException {
    return write(path, new Version(MemorySegment.NULL, Map.of()), checkpoint);
  }

  /// Opens a trie as it was last merged. Empty if the file is missing or damaged.
  public static Optional<Trie> open(Path path) throws IOException {
    if (!Files.exists(path)) {
      return Optional.empty();
    }
    var file = new TrieFile(path);
    try {
      Optional<Header> header = Header.read(file);
      if (header.isEmpty()) {
        file.close();
        return Optional.empty();
      }
      file.resumeAt(header.get().length());
      return Optional.of(new Trie(path, file, header.get()));
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /// Fills `hits` with the site's ten best queries whose keys start with `prefix`.
  ///
  /// @throws IllegalStateException if the trie is closed
  public void top(SiteId site, byte[] prefix, Hits hits) {
    while (true) {
      Version seen = version;
      try {
        hits.clear();
        Branch.lookUp(seen.bytes(), seen.rootOf(site), prefix, hits);
        return;
      } catch (IllegalStateException e) {
        rethrowUnlessReplaced(seen, e);
      }
    }
  }

  /// No query with the prefix ranks higher than this. It is `Long.MIN_VALUE` only if there is none.
  long bound(SiteId site, byte[] prefix) {
    while (true) {
      Version seen = version;
      try {
        return Branch.bound(seen.bytes(), seen.rootOf(site), prefix);
      } catch (IllegalStateException e) {
        rethrowUnlessReplaced(seen, e);
      }
    }
  }

  /// Lists a site's queries in the order of their keys, from the one that follows `after`.
  public List<Entry> page(SiteId site, @Nullable Query after, int limit) {
    Entry start = after == null ? null : Entry.removalOf(after);
    return read(seen ->
        new Walk(seen.bytes(), new KeyPath(), start, limit).entriesOf(seen.rootOf(site), 0));
  }

  Set<SiteId> sites() {
    return version.roots().keySet();
  }

  /// See [ShortPrefixes#under].
  Set<String> shortPrefixes(SiteId site, long enough) {
    return read(seen -> ShortPrefixes.under(seen.bytes(), seen.rootOf(site), enough));
  }

  /// Lookups spell this loop out, so as to allocate nothing.
  private <T> T read(Function<Version, T> reading) {
    while (true) {
      Version seen = version;
      try {
        return reading.apply(seen);
      } catch (IllegalStateException e) {
        rethrowUnlessReplaced(seen, e);
      }
    }
  }

  /// Fills `hits` with the ten best queries of several tries that the blocklist allows.
  ///
  /// @return what [Descent#run] does
  static boolean topAllowed(
      List<Trie> tries, SiteId site, byte[] prefix, Blocklist blocklist, Hits hits) {
    while (true) {
      List<Version> seen = tries.stream().map(trie -> trie.version).toList();
      try {
        var descent = new Descent(prefix, blocklist);
        seen.forEach(version -> descent.include(version.bytes(), version.rootOf(site)));
        return descent.run(hits);
      } catch (IllegalStateException e) {
        if (seen.equals(tries.stream().map(trie -> trie.version).toList())) {
          throw e;
        }
      }
    }
  }

  /// A merge unmaps the old file at once. A reader caught in it starts again on the new one.
  @SuppressWarnings("ReferenceEquality")
  private void rethrowUnlessReplaced(Version seen, IllegalStateException unmapped) {
    if (seen == version) {
      throw unmapped;
    }
  }

  /// Applies changes in their order, and shows them all at once.
  public void update(SiteId site, List<Entry> changes) {
    Version before = version;
    int root = new Editor(file).apply(before.rootOf(site), changes);
    try {
      int _ = file.sum(overlayChecksum, summedTo, file.end());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    summedTo = file.end();
    var roots = new HashMap<>(before.roots());
    roots.compute(site, (_, _) -> root == Nodes.NONE ? null : root);
    version = new Version(file.bytes(), Map.copyOf(roots));
  }

  /// Reads the whole file, and says whether it is still as it was written.
  public boolean isIntact() {
    try {
      return Header.isIntact(file)
          && file.sum(new CRC32C(), merged.length(), summedTo) == (int) overlayChecksum.getValue();
    } catch (IOException _) {
      return false;
    }
  }

  public boolean needsMerge() {
    return file.end() - merged.length() > Math.max(merged.length() / 2, MIN_OVERLAY_BYTES);
  }

  /// Folds the overlay into a new file, which a restart will resume from `checkpoint`.
  public void merge(Checkpoint checkpoint) throws IOException {
    Trie next = write(path, version, checkpoint);
    TrieFile old = file;
    file = next.file;
    merged = next.merged;
    summedTo = next.summedTo;
    overlayChecksum.reset();
    version = next.version;
    old.close();
  }

  private static Trie write(Path path, Version source, Checkpoint checkpoint) throws IOException {
    Path draft = path.resolveSibling(path.getFileName() + ".draft");
    Files.deleteIfExists(draft);
    var file = new TrieFile(draft);
    try {
      file.allocate(Header.BYTES);
      Header header =
          Header.write(file, checkpoint, Merger.copy(source.bytes(), source.roots(), file));
      file.force();
      // If a power cut undoes the move, the older file and its older checkpoint are as good.
      Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
      return new Trie(path, file, header);
    } catch (IOException | RuntimeException e) {
      file.close();
      Files.deleteIfExists(draft);
      throw e;
    }
  }

  /// Where the last merge stood.
  public Checkpoint checkpoint() {
    return merged.checkpoint();
  }

  /// The merged part and the overlay together.
  public long byteSize() {
    return file.end();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
