package dev.waymark.common.web;

import dev.waymark.common.web.access.AccessConfiguration;
import dev.waymark.common.web.calls.ServiceAddresses;
import dev.waymark.common.web.calls.ServiceCalls;
import dev.waymark.common.web.directory.DirectoryConfiguration;
import dev.waymark.common.web.health.HealthConfiguration;
import dev.waymark.common.web.identity.CallerProofs;
import dev.waymark.common.web.identity.Secrets;
import dev.waymark.common.web.lean.LeanRoutes;
import dev.waymark.common.web.problems.ProblemHandler;
import dev.waymark.common.web.requests.PublicAddress;
import java.time.Clock;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.AutoConfigureOrder;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.core.Ordered;
import org.springframework.http.client.ReactorResourceFactory;
import reactor.netty.resources.LoopResources;

@AutoConfiguration
@AutoConfigureOrder(Ordered.HIGHEST_PRECEDENCE)
@EnableConfigurationProperties({
  PlatformSettings.class,
  PublicAddress.class,
  Secrets.class,
  ServiceAddresses.class
})
@Import({
  AccessConfiguration.class,
  CallerProofs.class,
  ConstructorBinding.class,
  DirectoryConfiguration.class,
  HealthConfiguration.class,
  LeanRoutes.class,
  ProbeController.class,
  ProblemHandler.class,
  ServerStates.class,
  ServiceCalls.class,
  ServiceMetrics.class
})
class WebConfiguration {
  @Bean
  @ConditionalOnMissingBean
  Clock clock() {
    return Clock.systemUTC();
  }

  /// One event loop per core. Reactor Netty's minimum of four would only add context switches on a
  /// small machine, and split the batches that a loop gathers. Connections are accepted apart, as a
  /// busy loop would take only a few in each round.
  @Bean(destroyMethod = "dispose")
  LoopResources loops() {
    int cores = Runtime.getRuntime().availableProcessors();
    return LoopResources.create("http", /* selectCount= */ 1, cores, /* daemon= */ true);
  }

  /// Not the global resources, since other services may share the JVM.
  @Bean
  ReactorResourceFactory reactorResourceFactory(LoopResources loops) {
    var resources = new ReactorResourceFactory();
    resources.setUseGlobalResources(false);
    resources.setLoopResources(loops);
    return resources;
  }
}
