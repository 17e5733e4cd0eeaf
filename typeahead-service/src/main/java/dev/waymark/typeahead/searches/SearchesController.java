package dev.waymark.typeahead.searches;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.hashing.KeyedHash;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.identity.Secrets;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SearchesController {
  /// @param clientId who searched; it is ignored unless the caller is an editor of the site
  record Search(@NotNull String q, @Nullable String clientId, @Nullable String site) {}

  private final Searches searches;
  private final KeyedHash clients;

  SearchesController(Searches searches, Secrets secrets) {
    this.searches = searches;
    clients = new KeyedHash(secrets.hashKey());
  }

  @PostMapping("/api/v1/searches")
  @Requires(Role.ANYONE)
  @ResponseStatus(HttpStatus.ACCEPTED)
  void countSearch(Access access, @Valid @RequestBody Search search) {
    SiteId site = access.site();
    switch (Query.parse(search.q())) {
      case Query.Parsed.Valid(Query query) -> {
        boolean trusted = access.caller().kind() == Caller.Kind.USER;
        String named = trusted ? search.clientId() : null;
        long client = named == null ? access.caller().client() : clients.longOf("client " + named);
        searches.count(site, query, client, !trusted);
      }
      case Query.Parsed.Blank() -> throw new InvalidInputException("q", "must not be blank");
      case Query.Parsed.TooLong(
              ) -> {} // People paste whole paragraphs; that is no error of theirs.
    }
  }
}
