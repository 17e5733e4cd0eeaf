package dev.waymark.e2e.faults;

import dev.waymark.launcher.process.Loopback;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/// Passes TCP connections on to a port on loopback, as a network would: well, late, or not at all.
final class Relay implements AutoCloseable {

  enum State {
    OPEN,
    /// Everything takes a quarter of a second each way.
    SLOW,
    /// Connections stay open, and nothing arrives until the state changes.
    SILENT,
    /// Requests arrive, and their answers are held back.
    ONE_WAY,
    /// Connections are reset, new ones too.
    CUT
  }

  private static final Duration DELAY = Duration.ofMillis(250);
  private static final InetAddress LOOPBACK = InetAddress.ofLiteral(Loopback.HOST);

  private final int target;
  private final ServerSocket listener;
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private volatile State state = State.OPEN;

  Relay(int target) {
    this.target = target;
    try {
      listener = new ServerSocket(Loopback.claimPort(), 512, LOOPBACK);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Thread.startVirtualThread(this::accept);
  }

  int port() {
    return listener.getLocalPort();
  }

  void become(State next) {
    state = next;
    if (next == State.CUT) {
      sockets.forEach(this::reset);
    }
  }

  private void accept() {
    try {
      while (true) {
        Socket caller = listener.accept();
        Thread.startVirtualThread(() -> connect(caller));
      }
    } catch (IOException _) {
      // It has been closed.
    }
  }

  private void connect(Socket caller) {
    sockets.add(caller);
    if (state == State.CUT) {
      reset(caller);
      return;
    }
    try (caller;
        var callee = new Socket(LOOPBACK, target)) {
      Thread answers = Thread.startVirtualThread(() -> copy(callee, caller, true));
      copy(caller, callee, false);
      answers.join();
    } catch (IOException | InterruptedException _) {
      // Nothing listens, so the caller's connection ends.
    } finally {
      sockets.remove(caller);
    }
  }

  private void copy(Socket from, Socket to, boolean answers) {
    var buffer = new byte[32 << 10];
    try {
      to.setTcpNoDelay(true);
      for (int length; (length = from.getInputStream().read(buffer)) >= 0; ) {
        while (state == State.SILENT || (answers && state == State.ONE_WAY)) {
          Thread.sleep(20);
        }
        if (state == State.SLOW) {
          Thread.sleep(DELAY);
        }
        to.getOutputStream().write(buffer, 0, length);
      }
      to.shutdownOutput();
    } catch (IOException | InterruptedException _) {
      reset(from);
      reset(to);
    }
  }

  private void reset(Socket socket) {
    try (socket) {
      socket.setSoLinger(true, 0);
    } catch (IOException _) {
      // It is closed already.
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    become(State.CUT);
  }
}
