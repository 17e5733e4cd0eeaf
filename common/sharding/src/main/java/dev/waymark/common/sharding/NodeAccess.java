package dev.waymark.common.sharding;

import java.util.List;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.api.ACLProvider;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.data.ACL;

/// Keeps Waymark's nodes to the identities that this service has: its passwords and its
/// certificate. With none, they are open to all.
record NodeAccess(ZooKeeperSettings settings) implements ACLProvider {
  private static final String TOP = "/waymark";

  @Override
  public List<ACL> getDefaultAcl() {
    return settings.hasIdentity() ? ZooDefs.Ids.CREATOR_ALL_ACL : ZooDefs.Ids.OPEN_ACL_UNSAFE;
  }

  @Override
  public List<ACL> getAclForPath(String path) {
    return getDefaultAcl();
  }

  /// A node keeps the list that it was made with, so only this lets a new password in, or shuts an
  /// old one out.
  void applyToExisting(CuratorFramework zooKeeper) throws Exception {
    if (settings.hasIdentity()) {
      applyUnder(TOP, zooKeeper);
    }
  }

  private void applyUnder(String path, CuratorFramework zooKeeper) throws Exception {
    try {
      zooKeeper.setACL().withACL(getDefaultAcl()).forPath(path);
      for (String child : zooKeeper.getChildren().forPath(path)) {
        applyUnder(ZKPaths.makePath(path, child), zooKeeper);
      }
    } catch (KeeperException.NoNodeException _) {
      // It is yet to be made, or its owner has just left.
    }
  }
}
