package dev.waymark.gateway.callers;

import dev.waymark.common.hashing.KeyedHash;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.User;
import dev.waymark.common.web.identity.Secrets;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import java.net.InetAddress;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;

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

  /// The other end of a connection.
  @FunctionalInterface
  public interface Peer {
    /// A keyed hash of the client's network. The address itself goes no further than this.
    long clientOf(HttpHeaders headers);
  }

  /// Only a trusted proxy brings several clients, so anyone else is hashed just once.
  public Peer peerAt(InetAddress address) {
    Peer proxy =
        headers ->
            clients.longOf(
                "network " + networks.of(address, () -> headers.getAll("X-Forwarded-For")));
    if (networks.isTrusted(address)) {
      return proxy;
    }
    long client = proxy.clientOf(EmptyHttpHeaders.INSTANCE);
    return _ -> client;
  }

  /// Empty if no key was sent; fails if it is not valid. Credentials of another scheme are meant
  /// for some proxy in front, and are ignored.
  public CompletableFuture<Optional<Key>> keyOf(HttpHeaders headers) {
    String header = headers.get(HttpHeaderNames.AUTHORIZATION);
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
