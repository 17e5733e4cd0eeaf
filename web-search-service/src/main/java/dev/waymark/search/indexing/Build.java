package dev.waymark.search.indexing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.waymark.common.failure.DamagedFileException;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.objectstore.ObjectStore;
import dev.waymark.search.content.Contents;
import dev.waymark.search.content.Source;
import dev.waymark.search.content.UnreadableException;
import dev.waymark.search.graph.Aliases;
import dev.waymark.search.index.IndexEditor;
import dev.waymark.search.index.IndexedPage;
import dev.waymark.search.repository.Pages;
import dev.waymark.search.repository.Repository;
import dev.waymark.search.repository.StoredObjects;
import dev.waymark.search.repository.StoredPage;
import dev.waymark.search.versions.Checkouts;
import dev.waymark.search.versions.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import okhttp3.HttpUrl;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.lucene.store.FSDirectory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Makes one version of a site's index.
///
/// Nothing marks a page as changed. A build works out, from the document index, what each page's
/// entry should be made of, and writes those whose signature in the last version differs. So it
/// mends whatever an earlier failure left, at the cost of reading the site's rows and links.
final class Build {
  private static final Logger LOG = LoggerFactory.getLogger(Build.class);
  private static final int BATCH_SIZE = 1000;

  /// What every build uses.
  record Tools(
      Repository repository,
      Contents contents,
      StoredObjects objects,
      ObjectStore store,
      Checkouts checkouts) {}

  private final Tools tools;
  private final Pages pages;
  private final Survey survey;
  private final SiteLinks links;
  private final LinkAnalysis analysis;
  private int lostPages;

  /// @param pages must not change while it lasts
  Build(Tools tools, Pages pages) throws IOException {
    this.tools = tools;
    this.pages = pages;
    survey = new Survey(pages.outlines().toList());
    links = new SiteLinks(pages, survey);
    analysis = new LinkAnalysis(links);
  }

  /// Puts the files that `base` lacks in the object store.
  Version run(Version base, long number, long request) throws IOException {
    try (FSDirectory folder = tools.checkouts.open(pages.site(), base);
        var editor = new IndexEditor(folder)) {
      lostPages = 0;
      var missing = new BitSet();
      missing.set(0, survey.listed().size());
      editor.retain((id, signature) -> {
        int page = survey.pageAt(id);
        boolean isCurrent = page != Aliases.NONE && signatureOf(page) == signature;
        if (isCurrent) {
          missing.clear(page);
        }
        return isCurrent;
      });
      if (base.owesErasure(pages.jdbc())) {
        editor.erase();
      }
      write(missing, editor, folder);
      IndexEditor.Commit commit = editor.commit(id -> analysis.standingOf(survey.pageAt(id)));
      if (lostPages > commit.pages()) {
        // As when the store's folder is not mounted. What is left would pass for an answer.
        throw new DamagedFileException("Most of the repository of site " + pages.site().value());
      }
      var files = new HashMap<String, Long>();
      for (String name : commit.files()) {
        files.put(
            name,
            base.files().containsKey(name)
                ? base.files().get(name)
                : put(folder.getDirectory().resolve(name)));
      }
      return new Version(number, request, files, commit.pages(), lostPages);
    } finally {
      tools.checkouts.close(pages.site());
    }
  }

  private long signatureOf(int page) {
    return survey.listed().get(page).checksum() + analysis.anchorSum(page);
  }

  private void write(BitSet missing, IndexEditor editor, FSDirectory scratch) throws IOException {
    var linkedTo = new BitSet();
    missing.stream().filter(page -> analysis.anchorSum(page) != 0).forEach(linkedTo::set);
    try (var anchors = new Anchors(links, linkedTo, scratch)) {
      for (Iterator<List<Integer>> batches =
              missing.stream().boxed().gather(Gatherers.windowFixed(BATCH_SIZE)).iterator();
          batches.hasNext(); ) {
        List<Integer> batch = batches.next();
        Map<Long, StoredPage> rows =
            pages.find(batch.stream().mapToLong(page -> survey.listed().get(page).id()).toArray());
        for (int page : batch) {
          StoredPage row = requireNonNull(rows.get(survey.listed().get(page).id()));
          add(row, signatureOf(page), anchors.of(page), editor);
        }
      }
    }
  }

  /// One page that cannot be read must not hold up its site. The next build tries it again.
  private void add(
      StoredPage page, long signature, Map<String, Integer> anchors, IndexEditor editor)
      throws IOException {
    try {
      Optional<Source> source =
          tools.repository.read(pages.site(), requireNonNull(page.location()));
      if (source.isEmpty()) {
        lostPages++;
        LOG.error(
            "The record of {} of site {} is damaged or missing. Crawl or import it again",
            page.url(),
            pages.site().value());
        return;
      }
      editor.add(
          new IndexedPage(
              page.id(),
              signature,
              HttpUrl.get(page.url()),
              tools.contents.readWithoutLinks(source.get()),
              anchors));
    } catch (UnavailableException | AlreadyClosedException e) {
      throw e;
    } catch (UnreadableException | RuntimeException e) {
      LOG.warn("Page {} of site {} could not be read", page.id(), pages.site().value(), e);
    }
  }

  private long put(Path file) throws IOException {
    long object = tools.objects.enter(pages.site(), StoredObjects.Kind.INDEX, Files.size(file));
    tools.store.put(
        StoredObjects.keyOf(pages.site(), StoredObjects.Kind.INDEX, object),
        file,
        "application/octet-stream");
    return object;
  }

  /// By crawl, how many listed pages it was the last to see.
  Map<Long, Long> pagesByCrawl() {
    return survey.listed().stream()
        .collect(groupingBy(Pages.Outline::crawl, Collectors.counting()));
  }

  /// The titles of the crawled pages with the highest PageRank, in that order.
  List<String> bestTitles(int limit) {
    long[] ids =
        IntStream.range(0, survey.listed().size())
            .filter(page -> !survey.listed().get(page).imported())
            .boxed()
            .sorted(Comparator.comparingDouble(page -> -analysis.standingOf(page).pageRank()))
            .limit(limit)
            .mapToLong(page -> survey.listed().get(page).id())
            .toArray();
    Map<Long, StoredPage> rows = pages.find(ids);
    return LongStream.of(ids)
        .mapToObj(id -> requireNonNullElse(requireNonNull(rows.get(id)).title(), ""))
        .toList();
  }
}
