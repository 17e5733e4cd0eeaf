package dev.waymark.common.web.calls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.identity.CallerProofs;
import dev.waymark.common.web.identity.Secrets;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.net.ConnectException;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import reactor.netty.DisposableServer;
import reactor.netty.http.HttpResources;
import reactor.netty.http.client.HttpClient;
import reactor.netty.http.server.HttpServer;

class BatcherTest {
  private static final String PATH = "/internal/echo";
  private static final byte[] SLOW = {};

  private final CallerProofs proofs = proofsUnder("shared");
  private final BlockingQueue<CompletableFuture<byte[]>> held = new LinkedBlockingQueue<>();
  private final ChannelGroup connections = new DefaultChannelGroup(GlobalEventExecutor.INSTANCE);

  @AutoClose private final ServiceCalls calls = new ServiceCalls(proofs, HttpResources.get());

  @AutoClose("disposeNow")
  private final DisposableServer server =
      HttpServer.create()
          .host("127.0.0.1")
          .channelGroup(connections)
          .route(
              new BatchRoute(PATH, proofs, batch -> batch.stream().map(this::echo).toList())::apply)
          .bindNow();

  private final URI url = URI.create("http://127.0.0.1:" + server.port() + PATH);
  private final Batcher batcher = calls.batcher(url, Duration.ofMinutes(1));

  @AfterEach
  void hangUp() {
    connections.close().awaitUninterruptibly();
  }

  @Test
  void eachOfManyConcurrentCallsGetsItsOwnAnswer() {
    var random = new Random(1);
    List<byte[]> requests =
        Stream.generate(
                () -> {
                  var request =
                      new byte[1 + random.nextInt(random.nextInt(100) == 0 ? 200_000 : 40)];
                  random.nextBytes(request);
                  return request;
                })
            .limit(10_000)
            .toList();

    var answers = requests.parallelStream().map(batcher::call).toList();

    assertThat(answers.stream().map(CompletableFuture::join)).containsExactlyElementsOf(requests);
    assertThat(connections.stream()).hasSize(1);
  }

  @Test
  void aSlowAnswerHoldsUpNoOther() throws InterruptedException {
    var slow = batcher.call(SLOW);

    assertThat(batcher.call(new byte[] {1}).join()).containsExactly(1);
    assertThat(slow).isNotDone();
    held.take().complete(new byte[] {2});
    assertThat(slow.join()).containsExactly(2);
  }

  @Test
  void anOverdueCallFailsAndTheNextGetsANewConnection() {
    Batcher impatient = calls.batcher(url, Duration.ofSeconds(2));

    assertThatThrownBy(impatient.call(SLOW)::join).hasCauseInstanceOf(TimeoutException.class);
    assertThat(impatient.call(new byte[] {1}).join()).containsExactly(1);
  }

  @Test
  void aBrokenConnectionOrHandlerFailsItsCallsWithoutATimeOut() throws InterruptedException {
    var cutOff = batcher.call(SLOW);
    held.take();
    hangUp();
    assertThatThrownBy(cutOff::join).cause().isNotInstanceOf(TimeoutException.class);

    var failed = batcher.call(SLOW);
    held.take().completeExceptionally(new IllegalStateException("planted"));
    assertThatThrownBy(failed::join).cause().isNotInstanceOf(TimeoutException.class);
  }

  @Test
  void aStoppingServiceAnswersWhatItWasAskedAndIsThenLetGo() throws InterruptedException {
    var slow = batcher.call(SLOW);
    CompletableFuture<byte[]> answer = held.take();

    // It fails unless the caller hangs up well before the connection would have retired.
    var stopped = CompletableFuture.runAsync(() -> server.disposeNow(Duration.ofSeconds(15)));
    server.onDispose().block();
    answer.complete(new byte[] {3});

    assertThat(slow.join()).containsExactly(3);
    stopped.join();
    assertThatThrownBy(batcher.call(SLOW)::join).hasCauseInstanceOf(ConnectException.class);
  }

  @Test
  void aStoppingServiceHangsUpOnACallerThatIgnoresItsGoodbye() {
    var caller =
        HttpClient.newConnection()
            .headers(headers -> headers.set(CallerProofs.HEADER, proofs.sign(Caller.SERVICE)))
            .websocket()
            .uri(url)
            .connect()
            .block();

    server.disposeNow(Duration.ofSeconds(15));

    assertThat(connections.newCloseFuture().awaitUninterruptibly(15_000)).isTrue();
    caller.dispose();
  }

  @Test
  void aCallerWithoutTheSecretIsRefused() {
    try (var stranger = new ServiceCalls(proofsUnder("guessed"), HttpResources.get())) {
      assertThatThrownBy(stranger.batcher(url, Duration.ofMinutes(1)).call(new byte[] {1})::join)
          .hasMessageContaining("401");
    }
  }

  @Test
  void aRouteThatTheServiceLacksFailsItsCalls() {
    Batcher newer = calls.batcher(url.resolve("/internal/v2/echo"), Duration.ofMinutes(1));

    assertThatThrownBy(newer.call(new byte[] {1})::join).hasMessageContaining("404");
  }

  private CompletableFuture<byte[]> echo(byte[] request) {
    if (request.length > 0) {
      return CompletableFuture.completedFuture(request);
    }
    var answer = new CompletableFuture<byte[]>();
    held.add(answer);
    return answer;
  }

  private static CallerProofs proofsUnder(String secret) {
    return new CallerProofs(
        new Secrets(List.of(secret.repeat(8)), secret.repeat(8)), Clock.systemUTC());
  }
}
