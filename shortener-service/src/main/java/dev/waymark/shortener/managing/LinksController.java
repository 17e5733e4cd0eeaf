package dev.waymark.shortener.managing;

import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import dev.waymark.common.web.requests.Value;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.shortener.links.Content;
import dev.waymark.shortener.links.Link;
import dev.waymark.shortener.links.LinkView;
import dev.waymark.shortener.links.Links;
import dev.waymark.shortener.links.ShortUrls;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

@RestController
@InRole("create")
@RequestMapping("/api/v1/links")
class LinksController {
  private static final int MAX_FILTER_LENGTH = 8192;

  private final Links links;
  private final Ownership ownership;
  private final ShortUrls.Factory shortUrls;

  LinksController(Links links, Ownership ownership, ShortUrls.Factory shortUrls) {
    this.links = links;
    this.ownership = ownership;
    this.shortUrls = shortUrls;
  }

  @GetMapping
  @Requires(Role.MEMBER)
  Page<LinkView> list(
      Access access,
      @RequestHeader String host,
      Paging paging,
      @RequestParam @Nullable String search,
      @RequestParam @Nullable String tag,
      @RequestParam @Nullable String domain) {
    Site site = Futures.await(access.findSite(null));
    var filter =
        new Links.Filter(
            site.id(),
            access.visibleOwner(site),
            StringUtils.hasLength(domain) ? Ownership.domainOf(domain) : null,
            filterOf("search", search),
            filterOf("tag", tag));
    ShortUrls urls = shortUrls.at(host);
    return paging
        .fetch((before, limit) -> links.list(filter, before, limit), Link::id)
        .map(link -> LinkView.of(link, urls));
  }

  @GetMapping("/{code}")
  @Requires(Role.MEMBER)
  LinkView read(
      Access access,
      @RequestHeader String host,
      @PathVariable String code,
      @RequestParam @Nullable String domain) {
    return LinkView.of(ownership.readable(access, code, domain), shortUrls.at(host));
  }

  @PatchMapping("/{code}")
  @Requires(Role.CONTRIBUTOR)
  LinkView change(
      Access access,
      @RequestHeader String host,
      @PathVariable String code,
      @RequestParam @Nullable String domain,
      @RequestBody JsonNode changes) {
    var body = new Fields(changes);
    ShortUrls urls = shortUrls.at(host);
    Link changed =
        links
            .change(
                ownership.changeable(access, body.site(), code, domain).address(),
                link -> {
                  Content content =
                      link.content()
                          .with(
                              body.optional("url")
                                  .map(urls::destination)
                                  .orElse(link.content().url()),
                              body);
                  body.ignore("visits"); // It may have grown since the caller read it.
                  body.refuseOthers(LinkView.of(link, urls));
                  return content;
                })
            .orElseThrow(Ownership::noSuchLink);
    return LinkView.of(changed, urls);
  }

  @DeleteMapping("/{code}")
  @Requires(Role.CONTRIBUTOR)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void delete(Access access, @PathVariable String code, @RequestParam @Nullable String domain) {
    links.delete(ownership.changeable(access, null, code, domain));
  }

  private static @Nullable String filterOf(String name, @Nullable String text) {
    return text == null || text.isBlank()
        ? null
        : new Value(name, StringNode.valueOf(text)).text(MAX_FILTER_LENGTH);
  }
}
