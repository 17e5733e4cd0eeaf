package dev.waymark.gateway.door;

import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.gateway.api.Operation;

/// What the [FrontDoor] decides to do with a request, having seen only its head.
sealed interface Admission {
  /// The request goes no further.
  record Answered(LeanAnswer answer) implements Admission {}

  /// It takes the lean route, once its body is in.
  record Lean(Operation operation, Caller caller) implements Admission {}

  /// It goes to Spring Cloud Gateway, with the caller's proof in place of their key.
  record Proxied() implements Admission {}
}
