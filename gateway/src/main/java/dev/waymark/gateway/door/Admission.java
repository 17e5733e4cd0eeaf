package dev.waymark.gateway.door;

import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.gateway.api.Operation;

/// What the [FrontDoor] decides to do with a request, having seen only its head.
sealed interface Admission {
  /// The request goes no further.
  record Answered(LeanAnswer answer) implements Admission {}

  /// It goes on to its service: by the lean route, or through Spring Cloud Gateway with the
  /// caller's proof in place of their key.
  record Admitted(Operation operation, Caller caller) implements Admission {
    boolean isProxied() {
      return operation.way() == Operation.Way.PROXIED;
    }
  }
}
