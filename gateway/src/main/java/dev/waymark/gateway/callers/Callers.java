package dev.waymark.gateway.callers;

import dev.waymark.common.hashing.KeyedHash;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.User;
import dev.waymark.common.web.identity.Secrets;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import java.net.InetAddress;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/// Reads a request's client and key.
@Component
public final class Callers {
  private static final String BEARER = "Bearer ";
  private static final String FORWARDED_FOR = "X-Forwarded-For";

  /// A valid key, by its hash, and whose it is.
  public record Key(String hash, User holder) {}

  private final Directory directory;
  private final Networks networks;
  private final List<String> countryHeaders;
  private final KeyedHash clients;
  private final String operatorKeyHash;

  Callers(Directory directory, ProxySettings proxies, Secrets secrets, AdminKey admin) {
    this.directory = directory;
    networks = new Networks(proxies.trustedProxies());
    countryHeaders = proxies.countryHeaders();
    clients = new KeyedHash(secrets.hashKey());
    operatorKeyHash = User.hashOfKey(admin.adminKey());
  }

  /// The other end of a connection.
  public final class Peer {
    private final InetAddress address;
    private final boolean isProxy;

    /// Only a trusted proxy brings several clients, so anyone else is hashed just once.
    private final long ownClient;

    private Peer(InetAddress address) {
      this.address = address;
      isProxy = networks.isTrusted(address);
      ownClient = hashOfNetwork(EmptyHttpHeaders.INSTANCE);
    }

    /// A keyed hash of the client's network.
    public long clientOf(HttpHeaders headers) {
      return isProxy ? hashOfNetwork(headers) : ownClient;
    }

    /// Only for finding a country: no address is stored or logged.
    public String addressOf(HttpHeaders headers) {
      return networks.clientAt(address, () -> headers.getAll(FORWARDED_FOR)).getHostAddress();
    }

    public @Nullable String countryOf(HttpHeaders headers) {
      return isProxy
          ? countryHeaders.stream()
              .map(headers::get)
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(null)
          : null;
    }

    private long hashOfNetwork(HttpHeaders headers) {
      return clients.longOf("network " + networks.of(address, () -> headers.getAll(FORWARDED_FOR)));
    }
  }

  public Peer peerAt(InetAddress address) {
    return new Peer(address);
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
