package dev.waymark.launcher.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;

/// Free ports on the loopback interface, and short exchanges with what listens there.
public final class Loopback {
  public static final String HOST = "127.0.0.1";

  // Below the ports that Linux and macOS give to outgoing connections, so that none of those takes
  // the port of a part that is being restarted.
  private static final int FIRST_PORT = 10_000;
  private static final int END_PORT = 32_768;
  private static final int ATTEMPTS = 1_000;
  private static final int TIMEOUT_MILLIS = 2_000;

  private static final InetAddress ADDRESS = InetAddress.ofLiteral(HOST);
  private static final Queue<DatagramSocket> claims = new ConcurrentLinkedQueue<>();

  private Loopback() {}

  /// Picks a free TCP port. Seconds pass before a child listens on it, so this JVM holds the UDP
  /// port of the same number for as long as it lives, which keeps other launchers away.
  public static int claimPort() {
    IOException refusal = null;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      var address =
          new InetSocketAddress(ADDRESS, ThreadLocalRandom.current().nextInt(FIRST_PORT, END_PORT));
      try (var trial = new ServerSocket()) {
        trial.bind(address);
        claims.add(new DatagramSocket(address));
        return address.getPort();
      } catch (IOException e) {
        refusal = e;
      }
    }
    throw new LaunchException("No port is free on %s: %s".formatted(HOST, refusal));
  }

  /// Sends a request, and tells whether the answer begins as expected after `skipped` bytes.
  public static boolean answers(int port, byte[] request, int skipped, byte[] expected)
      throws IOException {
    try (var socket = new Socket(java.net.Proxy.NO_PROXY)) {
      socket.connect(new InetSocketAddress(ADDRESS, port), TIMEOUT_MILLIS);
      socket.setSoTimeout(TIMEOUT_MILLIS);
      socket.getOutputStream().write(request);
      socket.getInputStream().skipNBytes(skipped);
      return Arrays.equals(socket.getInputStream().readNBytes(expected.length), expected);
    }
  }

  /// The same, for a text protocol.
  public static boolean answers(int port, String request, String expected) throws IOException {
    return answers(port, request.getBytes(UTF_8), 0, expected.getBytes(UTF_8));
  }
}
