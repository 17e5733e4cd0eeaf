package dev.waymark.account.users;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Entity
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields of the rows that it loads.
class UserAccount {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  private long id;

  private String name;
  private String email;
  private @Nullable String phone;
  private boolean admin;
  private Instant createdAt;

  UserAccount() {}

  UserAccount(String name, String email, Instant createdAt) {
    this.name = name;
    this.email = email;
    this.createdAt = createdAt;
  }

  void setName(String name) {
    this.name = name;
  }

  void setEmail(String email) {
    this.email = email;
  }

  void setPhone(@Nullable String phone) {
    this.phone = phone;
  }

  void setAdmin(boolean admin) {
    this.admin = admin;
  }

  UserView view() {
    return new UserView(id, name, email, phone, admin, createdAt);
  }
}
