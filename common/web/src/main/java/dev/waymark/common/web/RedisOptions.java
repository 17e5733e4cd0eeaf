package dev.waymark.common.web;

import io.lettuce.core.ClientOptions;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.data.redis.autoconfigure.LettuceClientOptionsBuilderCustomizer;

/// Everything goes on without Redis, so nothing is saved up for it. By default its client keeps
/// every command of an outage on the heap, also those that have timed out.
@AutoConfiguration
@ConditionalOnClass(LettuceClientOptionsBuilderCustomizer.class)
public final class RedisOptions implements LettuceClientOptionsBuilderCustomizer {

  /// For a server that has stalled, and keeps its connection.
  private static final int MAX_UNANSWERED = 2_000;

  @Override
  public void customize(ClientOptions.Builder options) {
    options
        .disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS)
        .requestQueueSize(MAX_UNANSWERED);
  }
}
