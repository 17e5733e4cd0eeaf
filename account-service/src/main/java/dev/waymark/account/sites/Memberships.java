package dev.waymark.account.sites;

import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.data.repository.ListCrudRepository;

interface Memberships extends ListCrudRepository<Membership, Membership.Key> {
  List<Membership> findBySiteId(int siteId);

  List<Membership> findByUserId(long userId);

  List<Membership> findBySiteIdAndUserIdGreaterThanOrderByUserId(
      int siteId, long after, Limit limit);

  List<Membership> findByUserIdAndSiteIdGreaterThanOrderBySiteId(
      long userId, int after, Limit limit);
}
