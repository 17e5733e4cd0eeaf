package dev.waymark.account.sites;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import java.util.List;
import java.util.Optional;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.ListCrudRepository;
import org.springframework.http.HttpStatus;

interface SiteRecords extends ListCrudRepository<SiteRecord, Integer> {
  Optional<SiteRecord> findByName(String name);

  boolean existsByNameIgnoreCase(String name);

  List<SiteRecord> findByIdGreaterThanOrderById(int after, Limit limit);

  @NativeQuery(
      """
      select domain from site, unnest(short_domains) domain
      where id <> :site and short_domains && cast(:domains as text[]) and domain = any(:domains)
      """)
  List<String> shortDomainsTakenFrom(int site, String[] domains);

  /// A name from a path can be any text, some of which PostgreSQL cannot even compare.
  default Optional<SiteRecord> named(String name) {
    return SiteValues.isName(name) ? findByName(name) : Optional.empty();
  }

  default SiteRecord require(SiteId id) {
    return findById(id.value())
        .orElseThrow(() -> Problems.refusal(HttpStatus.NOT_FOUND, "The site has been deleted"));
  }

  default SiteRecord require(String name) {
    return named(name)
        .orElseThrow(
            () -> Problems.refusal(HttpStatus.NOT_FOUND, "There is no site named '" + name + "'"));
  }
}
