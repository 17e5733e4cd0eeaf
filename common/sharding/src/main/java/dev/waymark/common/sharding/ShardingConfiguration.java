package dev.waymark.common.sharding;

import dev.waymark.common.health.ServerCheck;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.retry.RetryOneTime;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;

@AutoConfiguration
@EnableConfigurationProperties(ZooKeeperSettings.class)
class ShardingConfiguration {
  /// Retries little, because the recipes and workers that use it try again by themselves.
  @Bean(initMethod = "start")
  CuratorFramework zooKeeper(ZooKeeperSettings settings) {
    int timeout = Math.toIntExact(settings.sessionTimeout().toMillis());
    return CuratorFrameworkFactory.builder()
        .connectString(settings.connectString())
        .sessionTimeoutMs(timeout)
        .connectionTimeoutMs(timeout / 2)
        .retryPolicy(new RetryOneTime(200))
        .ensembleTracker(false)
        .build();
  }

  @Bean
  ShardMaps shardMaps(CuratorFramework zooKeeper) {
    return new ShardMaps(zooKeeper);
  }

  @Bean
  ServerCheck zooKeeperCheck(CuratorFramework zooKeeper) {
    return new ServerCheck("zookeeper", () -> zooKeeper.checkExists().forPath("/"));
  }
}
