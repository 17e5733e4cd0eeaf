package dev.waymark.common.web.lean;

import dev.waymark.common.web.access.Role;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/// A bean that serves an operation that is marked `x-lean` in the gateway's description of the API.
/// It runs on an event loop, and must not block.
public interface LeanRoute {
  /// A route that anyone may call.
  static LeanRoute of(
      String operationId, Function<LeanCall, CompletableFuture<LeanAnswer>> handler) {
    return new LeanRoute() {
      @Override
      public String operationId() {
        return operationId;
      }

      @Override
      public CompletableFuture<LeanAnswer> answer(LeanCall call) {
        return handler.apply(call);
      }
    };
  }

  String operationId();

  /// Who may call it.
  default Role role() {
    return Role.ANYONE;
  }

  /// May fail, or throw, as a controller would.
  CompletableFuture<LeanAnswer> answer(LeanCall call);
}
