package dev.waymark.account.users;

import dev.waymark.common.web.directory.User;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Entity
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields of the rows that it loads.
class ApiKey {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  private long id;

  private long userId;

  @SuppressWarnings("UnusedVariable") // The feed reads its column.
  private String hash;

  private @Nullable String name;
  private Instant createdAt;

  ApiKey() {}

  ApiKey(long userId, String key, Instant createdAt) {
    this.userId = userId;
    this.hash = User.hashOfKey(key);
    this.createdAt = createdAt;
  }

  void setName(@Nullable String name) {
    this.name = name;
  }

  KeyView view() {
    return new KeyView(id, userId, name, createdAt, null);
  }
}
