package dev.waymark.account.sites;

import dev.waymark.common.web.directory.SiteRole;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;

@Entity
@Table(name = "member")
@IdClass(Membership.Key.class)
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields of the rows that it loads.
class Membership {
  @Id private int siteId;
  @Id private long userId;

  @Enumerated(EnumType.STRING)
  private SiteRole role;

  record Key(int siteId, long userId) {}

  Membership() {}

  Membership(Key key, SiteRole role) {
    siteId = key.siteId();
    userId = key.userId();
    this.role = role;
  }

  int siteId() {
    return siteId;
  }

  long userId() {
    return userId;
  }

  SiteRole role() {
    return role;
  }
}
