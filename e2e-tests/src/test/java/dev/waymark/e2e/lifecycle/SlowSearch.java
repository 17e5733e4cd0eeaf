package dev.waymark.e2e.lifecycle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;

/// A search that the gateway has begun to read, and whose body is held back.
final class SlowSearch implements AutoCloseable {
  private static final String BODY = "{\"q\":\"last orders\"}";

  private final Socket socket;
  private final BufferedReader answer;

  SlowSearch(URI gateway) throws IOException {
    socket = new Socket(InetAddress.ofLiteral(gateway.getHost()), gateway.getPort());
    socket.setSoTimeout(60_000);
    answer = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    send(
        """
        POST /api/v1/searches HTTP/1.1\r
        Host: %s\r
        Content-Type: application/json\r
        Content-Length: %d\r
        Expect: 100-continue\r
        \r
        """
            .formatted(gateway.getAuthority(), BODY.length()));
    assertThat(statusLine()).isEqualTo("HTTP/1.1 100 Continue");
  }

  /// Sends the body, and returns the answer's status line.
  String finish() throws IOException {
    send(BODY);
    return statusLine();
  }

  private void send(String text) throws IOException {
    socket.getOutputStream().write(text.getBytes(UTF_8));
  }

  private String statusLine() {
    return answer.lines().filter(line -> line.startsWith("HTTP/")).findFirst().orElseThrow();
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
