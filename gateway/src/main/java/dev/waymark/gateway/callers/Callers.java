package dev.waymark.gateway.callers;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.hashing.KeyedHash;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.User;
import dev.waymark.common.web.identity.Secrets;
import io.netty.handler.codec.http.HttpHeaderNames;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;
import reactor.netty.http.server.HttpServerRequest;

/// Reads a request's client and key.
@Component
public final class Callers {
  private static final String BEARER = "Bearer ";

  /// A valid key, by its hash, and whose it is.
  public record Key(String hash, User holder) {}

  private final Directory directory;
  private final Networks networks;
  private final KeyedHash clients;
  private final String operatorKeyHash;

  Callers(Directory directory, ProxySettings proxies, Secrets secrets, AdminKey admin) {
    this.directory = directory;
    networks = new Networks(proxies.trustedProxies());
    clients = new KeyedHash(secrets.hashKey());
    operatorKeyHash = User.hashOfKey(admin.adminKey());
  }

  /// A keyed hash of the client's network. The address itself goes no further than this.
  public long clientOf(HttpServerRequest request) {
    var peer = (InetSocketAddress) requireNonNull(request.connectionRemoteAddress());
    return clients.longOf(
        "network "
            + networks.of(
                peer.getAddress(), () -> request.requestHeaders().getAll("X-Forwarded-For")));
  }

  /// Empty if no key was sent; fails if it is not valid. Credentials of another scheme are meant
  /// for some proxy in front, and are ignored.
  public CompletableFuture<Optional<Key>> keyOf(HttpServerRequest request) {
    String header = request.requestHeaders().get(HttpHeaderNames.AUTHORIZATION);
    if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
      return CompletableFuture.completedFuture(Optional.empty());
    }
    // Only hashes are compared, so timing says nothing about a key.
    String hash = User.hashOfKey(header.substring(BEARER.length()).strip());
    return hash.equals(operatorKeyHash)
        ? CompletableFuture.completedFuture(Optional.of(new Key(hash, User.OPERATOR)))
        : directory.decide(entries -> Optional.of(new Key(hash, entries.holderOf(hash))));
  }
}
