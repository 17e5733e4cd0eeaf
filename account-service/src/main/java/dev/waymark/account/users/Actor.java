package dev.waymark.account.users;

import dev.waymark.common.web.problems.Problems;
import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponseException;

/// The user who makes a request, as the database has them now.
public record Actor(long id, boolean admin) {
  boolean manages(long user) {
    return admin || id == user;
  }

  /// Asked before the user is looked up, so that a refusal says nothing about who exists.
  void mustManage(long user) {
    if (!manages(user)) {
      throw notYours();
    }
  }

  static ErrorResponseException notYours() {
    return Problems.refusal(HttpStatus.FORBIDDEN, "Only an admin may do this for another user");
  }
}
