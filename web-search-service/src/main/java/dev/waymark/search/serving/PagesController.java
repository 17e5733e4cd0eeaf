package dev.waymark.search.serving;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.content.Urls;
import dev.waymark.search.index.Index;
import dev.waymark.search.index.Standing;
import dev.waymark.search.repository.Pages;
import dev.waymark.search.repository.Repository;
import dev.waymark.search.repository.StoredPage;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@InRole("search")
class PagesController {
  /// @param indexed false for a redirect, a duplicate, or a page that the next version will have
  record PageView(
      String url,
      @Nullable String title,
      String source,
      boolean indexed,
      float pageRank,
      int inlinks,
      @Nullable String checksum,
      Instant storedAt) {}

  private final Repository repository;
  private final Searchers searchers;

  PagesController(Repository repository, Searchers searchers) {
    this.repository = repository;
    this.searchers = searchers;
  }

  /// One page if a URL is given, and otherwise a list.
  @GetMapping("/api/v1/pages")
  @Requires(Role.VIEWER)
  Object read(Access access, @RequestParam @Nullable String url, Paging paging) {
    Pages pages = repository.pagesOf(access.site());
    if (url != null) {
      return viewsOf(pages.site(), List.of(pages.at(Urls.of("url", url)))).getFirst();
    }
    Page<StoredPage> page = paging.fetch(pages::after, StoredPage::id);
    return new Page<>(viewsOf(pages.site(), page.items()), page.next());
  }

  private List<PageView> viewsOf(SiteId site, List<StoredPage> pages) {
    return searchers.run(
        site,
        snapshot -> {
          Index index = snapshot.index();
          var views = new ArrayList<PageView>();
          for (StoredPage page : pages) {
            OptionalInt document = snapshot.documentOf(page.id());
            Standing standing =
                index == null || document.isEmpty()
                    ? new Standing(0, 0)
                    : index.standingOf(document.getAsInt());
            views.add(
                new PageView(
                    page.url(),
                    page.title(),
                    page.imported() ? "import" : "crawl",
                    document.isPresent(),
                    standing.pageRank(),
                    standing.inlinks(),
                    page.location() == null ? null : HexFormat.of().toHexDigits(page.checksum()),
                    page.storedAt().truncatedTo(ChronoUnit.MILLIS)));
          }
          return views;
        });
  }
}
