package dev.waymark.account.users;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

public record UserView(
    long id, String name, String email, @Nullable String phone, boolean admin, Instant createdAt) {}
