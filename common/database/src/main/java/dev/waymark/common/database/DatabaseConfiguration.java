package dev.waymark.common.database;

import dev.waymark.common.health.ServerCheck;
import dev.waymark.common.web.health.Dependencies;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnResource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.core.env.Environment;
import org.springframework.web.server.WebExceptionHandler;
import reactor.core.publisher.Mono;

@AutoConfiguration(before = DataSourceAutoConfiguration.class)
class DatabaseConfiguration {
  static final String SERVER = "postgres";

  @Bean
  Pool dataSource(
      Environment settings,
      ObjectProvider<Schema> schema,
      ObjectProvider<Dependencies> dependencies) {
    var pool = new Pool(Binder.get(settings));
    schema.ifAvailable(needed -> pool.await(needed, dependencies.getObject()));
    return pool;
  }

  @Bean
  @ConditionalOnResource(resources = "classpath:db/migration")
  Schema migrations() {
    return new Migrations("db/migration", "flyway_schema_history");
  }

  @Bean
  ServerCheck postgresCheck(Pool pool) {
    return new ServerCheck(SERVER, pool::ping);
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
