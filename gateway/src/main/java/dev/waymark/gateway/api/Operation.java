package dev.waymark.gateway.api;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;

/// One method on one path, as a service's file under `api/` describes it.
///
/// @param id its `operationId`
/// @param serviceRole from `x-service-role`: which of the service's roles answers it, if it has any
/// @param isPublic whether `x-role` is `anyone`
/// @param isSafe whether it changes nothing: a `GET`, or one with `x-safe`
/// @param leanHeaders from `x-lean-headers`: those that the lean route passes on, in lower case
/// @param maxBodyBytes from `x-max-body`
/// @param timeout from `x-timeout`: how long the service may take to begin its answer, if that is
///   not the usual time
public record Operation(
    String id,
    String service,
    @Nullable String serviceRole,
    HttpMethod method,
    String path,
    boolean isPublic,
    boolean isSafe,
    Way way,
    List<String> leanHeaders,
    long maxBodyBytes,
    @Nullable Duration timeout) {
  /// The service of the operations that the gateway answers itself.
  public static final String GATEWAY = "gateway";

  /// How a request gets to its service, from `x-lean`.
  public enum Way {
    /// Through Spring Cloud Gateway's filter chain, to a controller.
    PROXIED,
    /// In batches, to a `LeanRoute`.
    BATCHED,
    /// The same, through the edge cache. The answer may depend only on the site and query string.
    CACHED
  }

  public boolean takesBody() {
    return !isRead() && !method.equals(HttpMethod.DELETE);
  }

  public boolean isRead() {
    return method.equals(HttpMethod.GET);
  }
}
