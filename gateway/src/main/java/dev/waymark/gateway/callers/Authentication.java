package dev.waymark.gateway.callers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waymark.common.hashing.KeyedHash;
import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.identity.CallerProofs;
import dev.waymark.common.web.identity.Secrets;
import dev.waymark.common.web.problems.Problems;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/// Replaces the caller's key with a signed identity.
@Component
final class Authentication implements WebFilter {
  private static final String BEARER = "Bearer ";

  private final CallerProofs proofs;
  private final KeyedHash hash;
  private final byte[] adminKey;

  Authentication(CallerProofs proofs, Secrets secrets, AdminKey admin) {
    this.proofs = proofs;
    hash = new KeyedHash(secrets.hashKey());
    adminKey = admin.adminKey().getBytes(UTF_8);
  }

  @Override
  public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
    var request = exchange.getRequest();
    String address = requireNonNull(request.getRemoteAddress()).getAddress().getHostAddress();
    Caller.Kind kind = kindOf(request.getHeaders().getFirst(HttpHeaders.AUTHORIZATION));
    String proof = proofs.sign(new Caller(kind, 0, hash.longOf("address " + address)));
    var forwarded =
        request
            .mutate()
            .headers(headers -> {
              headers.remove(HttpHeaders.AUTHORIZATION);
              headers.set(CallerProofs.HEADER, proof);
            });
    return chain.filter(exchange.mutate().request(forwarded.build()).build());
  }

  private Caller.Kind kindOf(@Nullable String authorization) {
    if (authorization == null) {
      return Caller.Kind.VISITOR;
    }
    if (authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())
        && MessageDigest.isEqual(
            authorization.substring(BEARER.length()).getBytes(UTF_8), adminKey)) {
      return Caller.Kind.USER;
    }
    throw Problems.unauthorised("The key is not valid");
  }
}
