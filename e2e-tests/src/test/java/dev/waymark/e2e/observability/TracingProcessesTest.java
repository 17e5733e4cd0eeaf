package dev.waymark.e2e.observability;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import dev.waymark.e2e.support.TraceReceiver;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;

@Slow
@StartsPlatforms
class TracingProcessesTest extends TracingContract {

  @AutoClose private static TraceReceiver receiver;
  @AutoClose private static Platform platform;

  TracingProcessesTest() {
    super(platform, receiver);
  }

  @BeforeAll
  static void start() {
    receiver = new TraceReceiver();
    platform =
        Platform.start(
            "traced-processes",
            Stream.concat(Stream.of("--processes"), Stream.of(receiver.options()))
                .toArray(String[]::new));
  }
}
