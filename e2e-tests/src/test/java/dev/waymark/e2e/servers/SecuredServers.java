package dev.waymark.e2e.servers;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.process.Program;
import dev.waymark.launcher.servers.Endpoint;
import dev.waymark.launcher.servers.LocalServer;
import dev.waymark.launcher.servers.S3Proxy;
import dev.waymark.launcher.servers.ServerKind;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// All five servers, each of which demands TLS and a password, and all but S3 a certificate too.
/// Their names resolve only through [Hosts].
public final class SecuredServers implements AutoCloseable {
  public static final String USER = "services";

  public static final List<String> NAMES =
      List.of("postgres.test", SecuredKafka.HOST, "zookeeper.test", "s3.test", "localhost");

  private final Path folder;
  private final Certificates certificates;
  private final Processes processes;
  private final SecuredKafka kafka;
  private final LocalServer postgres;
  private final String password;
  private final int redisPort = Loopback.claimPort();
  private final int zooKeeperPort = Loopback.claimPort();
  private final int s3Port = Loopback.claimPort();

  /// Starts nothing.
  public SecuredServers(Path root, int brokers, String password)
      throws IOException, InterruptedException, GeneralSecurityException {
    this.password = password;
    assumeTrue(
        Stream.of("redis-server", "valkey-server")
            .flatMap(name -> Commands.find(name, Commands.searchPath()))
            .findAny()
            .isPresent(),
        "The bundled Redis has no TLS, and neither redis-server nor valkey-server is on the PATH");
    folder = root.resolve("servers");
    processes = new Processes(folder);
    certificates = Certificates.make(folder.resolve("certificates"), NAMES);
    kafka = new SecuredKafka(folder, certificates, brokers, SecuredKafka.HOST, true);
    postgres = local(ServerKind.POSTGRES);
  }

  public Certificates certificates() {
    return certificates;
  }

  public SecuredKafka kafka() {
    return kafka;
  }

  public String password() {
    return password;
  }

  public Path bucket() {
    return folder.resolve("s3/buckets").resolve(S3Proxy.BUCKET);
  }

  /// What a service needs, as the manual has it.
  public Map<String, String> environment() {
    return environment(password, "authority");
  }

  /// The same with any password, and any authority.
  ///
  /// @param trusted whose certificate the service is given as the authority's
  public Map<String, String> environment(String secret, String trusted) {
    String authority = certificates.certificate(trusted);
    String certificate = certificates.certificate("client");
    String key = certificates.key("client");
    var all = new HashMap<String, String>();
    all.put("SPRING_SSL_BUNDLE_PEM_SERVERS_TRUSTSTORE_CERTIFICATE", "file:" + authority);
    all.put("SPRING_SSL_BUNDLE_PEM_SERVERS_KEYSTORE_CERTIFICATE", "file:" + certificate);
    all.put("SPRING_SSL_BUNDLE_PEM_SERVERS_KEYSTORE_PRIVATEKEY", "file:" + key);

    all.put(
        "SPRING_DATASOURCE_URL",
        "jdbc:postgresql://postgres.test:%d/discovery?sslmode=verify-full&sslrootcert=%s&sslcert=%s&sslkey=%s"
            .formatted(postgres.endpoint().port(), authority, certificate, key));
    all.put("SPRING_DATASOURCE_USERNAME", USER);
    all.put("SPRING_DATASOURCE_PASSWORD", secret);

    // Lettuce asks DNS itself, and would not look in the hosts file.
    all.put("SPRING_DATA_REDIS_HOST", "localhost");
    all.put("SPRING_DATA_REDIS_PORT", Integer.toString(redisPort));
    all.put("SPRING_DATA_REDIS_USERNAME", USER);
    all.put("SPRING_DATA_REDIS_PASSWORD", secret);
    all.put("SPRING_DATA_REDIS_SSL_BUNDLE", "servers");

    all.put("SPRING_KAFKA_BOOTSTRAPSERVERS", SecuredKafka.HOST + ":" + kafka.port());
    all.put("SPRING_KAFKA_SECURITY_PROTOCOL", "SASL_SSL");
    all.put("SPRING_KAFKA_PROPERTIES_SASL_MECHANISM", "SCRAM-SHA-512");
    all.put(
        "SPRING_KAFKA_PROPERTIES_SASL_JAAS_CONFIG",
        "org.apache.kafka.common.security.scram.ScramLoginModule required username=\"%s\" password=\"%s\";"
            .formatted(USER, secret));
    all.put("SPRING_KAFKA_SSL_BUNDLE", "servers");

    all.put("WAYMARK_ZOOKEEPER_CONNECTSTRING", "zookeeper.test:" + zooKeeperPort);
    all.put("WAYMARK_ZOOKEEPER_PASSWORD", secret);
    all.put("WAYMARK_ZOOKEEPER_TLS_CAFILE", authority);
    all.put("WAYMARK_ZOOKEEPER_TLS_KEYFILE", certificates.keyAndCertificate("client"));

    all.put("WAYMARK_OBJECTSTORE_S3_ENDPOINT", "https://s3.test:" + s3Port);
    all.put("WAYMARK_OBJECTSTORE_S3_BUCKET", S3Proxy.BUCKET);
    all.put("WAYMARK_OBJECTSTORE_S3_ACCESSKEY", S3Proxy.ACCESS_KEY);
    all.put("WAYMARK_OBJECTSTORE_S3_SECRETKEY", secret);
    all.put("WAYMARK_OBJECTSTORE_S3_SSLBUNDLE", "servers");
    return all;
  }

  public void start() throws Exception {
    processes.launch("postgres", securedPostgres());
    processes.launch("redis", securedRedis());
    processes.launch("s3", securedS3());
    kafka.launch(processes);
    processes.launch("zookeeper", securedZooKeeper());
    processes.awaitServing();
    try (Connection superuser = connect("postgres");
        var statement = superuser.createStatement()) {
      statement.execute("create role %s login password '%s'".formatted(USER, password));
      statement.execute("create database discovery owner " + USER);
    }
    kafka.admit(USER, password);
  }

  /// As a superuser.
  public Connection connect(String database) throws SQLException {
    Endpoint at = postgres.endpoint();
    return DriverManager.getConnection(
        "jdbc:postgresql://%s/%s?sslmode=disable".formatted(at.address(), database),
        "waymark",
        at.password());
  }

  private Program securedPostgres() throws IOException {
    Path home = folder.resolve("postgres");
    Path rules =
        PrivateFiles.write(
            home.resolve("pg_hba.conf"),
            """
            host all waymark 127.0.0.1/32 scram-sha-256
            hostssl discovery %s 127.0.0.1/32 scram-sha-256 clientcert=verify-ca
            """
                .formatted(USER));
    return new Amended(
        postgres,
        home.resolve("cluster/postgresql.conf"),
        """
        hba_file = '%s'
        ssl = on
        ssl_cert_file = '%s'
        ssl_key_file = '%s'
        ssl_ca_file = '%s'
        """
            .formatted(
                rules,
                certificates.certificate("server"),
                certificates.key("server"),
                certificates.certificate("authority")));
  }

  private Program securedRedis() throws IOException {
    return new Amended(
        local(ServerKind.REDIS),
        folder.resolve("redis/redis.conf"),
        """
        tls-port %d
        tls-cert-file "%s"
        tls-key-file "%s"
        tls-ca-cert-file "%s"
        user %s on >%s ~waymark:* +@connection +get +mget +set +del +hmget +hset +pexpire +eval +evalsha +time
        """
            .formatted(
                redisPort,
                certificates.certificate("server"),
                certificates.key("server"),
                certificates.certificate("authority"),
                USER,
                password));
  }

  private Program securedZooKeeper() throws IOException {
    return new Amended(
        local(ServerKind.ZOOKEEPER),
        folder.resolve("zookeeper/zoo.cfg"),
        """
        secureClientPortAddress=%s
        secureClientPort=%d
        serverCnxnFactory=org.apache.zookeeper.server.NettyServerCnxnFactory
        ssl.keyStore.location=%s
        ssl.trustStore.location=%s
        ssl.trustStore.type=PEM
        """
            .formatted(
                Loopback.HOST,
                zooKeeperPort,
                certificates.keyAndCertificate("server"),
                certificates.certificate("authority")));
  }

  private Program securedS3() {
    return new S3Proxy(
        Path.of("../common/objectstore/src/test/s3proxy/pom.xml"),
        folder.resolve("s3"),
        Loopback.claimPort(),
        password,
        Map.of(
            "s3proxy.secure-endpoint",
            "https://" + Loopback.HOST + ":" + s3Port,
            "s3proxy.keystore-path",
            certificates.store("server"),
            "s3proxy.keystore-password",
            Certificates.STORE_PASSWORD));
  }

  private LocalServer local(ServerKind kind) throws IOException {
    return LocalServer.standIn(kind, folder.resolve(kind.partName()));
  }

  @Override
  public void close() {
    processes.close();
  }
}
