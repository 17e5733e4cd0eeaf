package dev.waymark.common.web.lean;

import java.util.concurrent.CompletableFuture;

/// A bean that serves a public path whose operation is marked `x-lean` in the gateway's description
/// of the API. It runs on an event loop, and must not block.
public interface LeanRoute {
  String path();

  /// May fail, or throw, as a controller would.
  CompletableFuture<LeanAnswer> answer(LeanCall call);
}
