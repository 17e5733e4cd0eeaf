package dev.waymark.search.fetching;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketAddress;
import javax.net.SocketFactory;

/// Makes sockets that ask an [AddressGuard] as they connect. However a URL spells its host, and
/// whatever DNS answers this time, that is the address that counts.
final class GuardedSockets extends SocketFactory {
  /// The guard has refused an address.
  static final class RefusedException extends IOException {}

  private final AddressGuard guard;

  GuardedSockets(AddressGuard guard) {
    this.guard = guard;
  }

  @Override
  public Socket createSocket() {
    return new Socket(Proxy.NO_PROXY) {
      @Override
      public void connect(SocketAddress address, int timeout) throws IOException {
        if (!(address instanceof InetSocketAddress resolved
            && !resolved.isUnresolved()
            && guard.permits(resolved))) {
          throw new RefusedException();
        }
        super.connect(address, timeout);
      }
    };
  }

  // OkHttp makes its sockets unconnected, so there is no way round the guard to offer.

  @Override
  public Socket createSocket(String host, int port) throws IOException {
    throw new RefusedException();
  }

  @Override
  public Socket createSocket(String host, int port, InetAddress localHost, int localPort)
      throws IOException {
    throw new RefusedException();
  }

  @Override
  public Socket createSocket(InetAddress host, int port) throws IOException {
    throw new RefusedException();
  }

  @Override
  public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort)
      throws IOException {
    throw new RefusedException();
  }
}
