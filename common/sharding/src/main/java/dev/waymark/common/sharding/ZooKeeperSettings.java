package dev.waymark.common.sharding;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.validation.constraints.NotBlank;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.curator.framework.AuthInfo;
import org.apache.zookeeper.ClientCnxnSocketNetty;
import org.apache.zookeeper.client.ZKClientConfig;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// @param connectString `host:port` of each server, separated by commas
/// @param sessionTimeout how long a silent shard node stays on the map
/// @param password of the user `waymark`; several while one replaces another
@Validated
@ConfigurationProperties("waymark.zookeeper")
record ZooKeeperSettings(
    @NotBlank String connectString,
    @DefaultValue("10s") Duration sessionTimeout,
    @DefaultValue List<String> password,
    @DefaultValue Tls tls) {

  /// PEM files, which ZooKeeper's client reads at each connection. It cannot take an SSL bundle.
  ///
  /// @param caFile the certificates to trust; null for no TLS
  /// @param keyFile a private key in PKCS #8 and its certificates, for servers that ask for one
  record Tls(@Nullable Path caFile, @Nullable Path keyFile) {
    Tls {
      if (keyFile != null && caFile == null) {
        throw new IllegalArgumentException("waymark.zookeeper.tls.key-file needs .ca-file too");
      }
    }

    ZKClientConfig clientConfig() {
      var config = new ZKClientConfig();
      // For SASL it would look an address's name up, and then check the certificate against that.
      config.setProperty(ZKClientConfig.ENABLE_CLIENT_SASL_KEY, "false");
      if (caFile != null) {
        config.setProperty(ZKClientConfig.SECURE_CLIENT, "true");
        config.setProperty(
            ZKClientConfig.ZOOKEEPER_CLIENT_CNXN_SOCKET, ClientCnxnSocketNetty.class.getName());
        config.setProperty("zookeeper.ssl.trustStore.type", "PEM");
        config.setProperty("zookeeper.ssl.trustStore.location", caFile.toString());
      }
      if (keyFile != null) {
        config.setProperty("zookeeper.ssl.keyStore.type", "PEM");
        config.setProperty("zookeeper.ssl.keyStore.location", keyFile.toString());
      }
      return config;
    }
  }

  List<AuthInfo> logins() {
    return password.stream()
        .map(each -> new AuthInfo("digest", ("waymark:" + each).getBytes(UTF_8)))
        .toList();
  }

  boolean hasIdentity() {
    return !password.isEmpty() || tls.keyFile() != null;
  }

  @Override
  public String toString() {
    return "ZooKeeperSettings[" + connectString + "]";
  }
}
