package dev.waymark.common.sharding;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.health.ServerCheck;
import dev.waymark.common.web.health.Dependencies;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.retry.RetryOneTime;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;

@AutoConfiguration
@EnableConfigurationProperties(ZooKeeperSettings.class)
class ShardingConfiguration {
  /// Retries little, because the recipes and workers that use it try again by themselves. The
  /// servers' names are resolved at each connection, and never replaced by what the ensemble says.
  @Bean(initMethod = "start")
  CuratorFramework zooKeeper(ZooKeeperSettings settings) {
    int timeout = Math.toIntExact(settings.sessionTimeout().toMillis());
    return CuratorFrameworkFactory.builder()
        .connectString(settings.connectString())
        .sessionTimeoutMs(timeout)
        .connectionTimeoutMs(timeout / 2)
        .retryPolicy(new RetryOneTime(200))
        .ensembleTracker(false)
        .zkClientConfig(settings.tls().clientConfig())
        .authorization(settings.logins())
        .aclProvider(new NodeAccess(settings))
        .build();
  }

  @Bean
  ShardMaps shardMaps(CuratorFramework zooKeeper) {
    return new ShardMaps(zooKeeper);
  }

  @Bean
  ServerCheck zooKeeperCheck(
      CuratorFramework zooKeeper, ZooKeeperSettings settings, Dependencies dependencies) {
    var check =
        new ServerCheck(
            "zookeeper",
            () -> {
              if (!zooKeeper.blockUntilConnected(1, TimeUnit.SECONDS)) {
                throw new UnavailableException("No session with " + settings.connectString());
              }
              zooKeeper.checkExists().forPath(ShardMaps.ROOT);
            });
    dependencies.require(
        check.name(),
        () -> {
          check.ping().run();
          new NodeAccess(settings).applyToExisting(zooKeeper);
        });
    return check;
  }
}
