package dev.waymark.common.database;

import dev.waymark.common.health.ServerCheck;
import javax.sql.DataSource;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.server.WebExceptionHandler;
import reactor.core.publisher.Mono;

@AutoConfiguration
class DatabaseConfiguration {
  @Bean
  ServerCheck postgresCheck(DataSource database) {
    return new ServerCheck(
        "postgres", () -> JdbcClient.create(database).sql("select 1").query().singleValue());
  }

  /// Runs ahead of the handler that writes problem details, so every route reports an outage as
  /// 503.
  @Bean
  @Order(Ordered.HIGHEST_PRECEDENCE)
  WebExceptionHandler databaseOutages() {
    return (_, failure) ->
        Mono.error(
            failure instanceof RuntimeException unchecked ? Outages.translate(unchecked) : failure);
  }
}
