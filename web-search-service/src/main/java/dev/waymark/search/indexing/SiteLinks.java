package dev.waymark.search.indexing;

import dev.waymark.search.graph.Aliases;
import dev.waymark.search.repository.PackedLinks;
import dev.waymark.search.repository.Pages;
import java.io.IOException;
import java.util.Iterator;
import org.apache.lucene.util.BytesRef;

/// The links between a site's listed pages. A link to an alias counts for its page, and one to the
/// page that it is on does not count.
record SiteLinks(Pages pages, Survey survey) {
  /// Is given links in the order of their sources.
  @FunctionalInterface
  interface Visitor {
    void visit(int source, int target, BytesRef text) throws IOException;
  }

  void visit(Visitor visitor) throws IOException {
    for (Iterator<Pages.Outlinks> each = pages.outlinks().iterator(); each.hasNext(); ) {
      Pages.Outlinks page = each.next();
      int source = survey.pageAt(page.id());
      if (source != Aliases.NONE) {
        PackedLinks.visit(
            page.packed(),
            (id, text) -> {
              int target = survey.pageFor(id);
              if (target != Aliases.NONE && target != source) {
                visitor.visit(source, target, text);
              }
            });
      }
    }
  }
}
