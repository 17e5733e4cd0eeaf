package dev.waymark.e2e.observability;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.TraceReceiver;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedPlatform.class)
class TracingTest extends TracingContract {

  TracingTest(Platform platform, TraceReceiver receiver) {
    super(platform, receiver);
  }
}
