package dev.waymark.typeahead.searches;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.hashing.KeyedHash;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.identity.Secrets;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanCall;
import dev.waymark.common.web.lean.LeanRoute;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/// Takes a search to be counted.
@Component
final class SearchRoute implements LeanRoute {
  /// @param clientId who searched; it is ignored unless the caller is an editor of the site
  record Search(@Nullable String q, @Nullable String clientId, @Nullable String site) {}

  private final Searches searches;
  private final KeyedHash clients;

  SearchRoute(Searches searches, Secrets secrets) {
    this.searches = searches;
    clients = new KeyedHash(secrets.hashKey());
  }

  @Override
  public String operationId() {
    return "countSearch";
  }

  @Override
  public CompletableFuture<LeanAnswer> answer(LeanCall call) {
    Search search = call.body(Search.class);
    Query.Parsed parsed = Query.parse(requireNonNullElse(search.q(), ""));
    if (parsed instanceof Query.Parsed.Blank) {
      throw new InvalidInputException(
          "q", search.q() == null ? "is required" : "must not be blank");
    }
    Access access = call.access();
    return access
        .findSite(search.site())
        .thenCompose(site ->
            access
                .has(Role.EDITOR, site)
                .thenApply(trusted -> {
                  // People paste whole paragraphs. That is no error of theirs, and no query either.
                  if (parsed instanceof Query.Parsed.Valid(Query query)) {
                    String named = trusted ? search.clientId() : null;
                    searches.count(
                        site.id(),
                        query,
                        named == null
                            ? access.caller().client()
                            : clients.longOf("client " + named),
                        !trusted,
                        call.request().trace());
                  }
                  return LeanAnswer.ACCEPTED;
                }));
  }
}
