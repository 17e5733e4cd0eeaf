package dev.waymark.launcher.servers.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.data.Id;
import org.apache.zookeeper.server.ServerCnxn;
import org.apache.zookeeper.server.auth.DigestAuthenticationProvider;

/// Takes the place of ZooKeeper's scheme `digest`, which lets any password in as an identity of its
/// own.
public final class OnePassword extends DigestAuthenticationProvider {
  /// ZooKeeper makes a property of each setting that it does not know.
  private final byte[] login = System.getProperty("zookeeper.waymark.login").getBytes(UTF_8);

  @Override
  public KeeperException.Code handleAuthentication(ServerCnxn connection, byte[] given) {
    if (!MessageDigest.isEqual(given, login)) {
      return KeeperException.Code.AUTHFAILED;
    }
    connection.addAuthInfo(new Id(getScheme(), "waymark:owner"));
    return KeeperException.Code.OK;
  }
}
