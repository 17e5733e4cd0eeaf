package dev.waymark.launcher.servers;

import com.sun.security.auth.module.UnixSystem;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.LaunchException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/// Who PostgreSQL runs as. It refuses to be root, yet has to reach into root's private data folder.
public enum PostgresAccount {
  /// An ordinary user runs it directly.
  CURRENT_USER(""),

  /// In a user namespace of its own, root has another id and no privileges, but keeps its files.
  USER_NAMESPACE("unshare --user"),

  /// Where namespaces are not allowed, as in most containers, it runs as `nobody`, with the one
  /// capability that lets it pass through root's folders.
  NOBODY(
      "setpriv --reuid=65534 --regid=65534 --clear-groups --securebits=+no_setuid_fixup"
          + " --inh-caps=-all,+dac_override --ambient-caps=+dac_override");

  private static final int NOBODY_ID = 65_534;

  private final String prefix;

  PostgresAccount(String prefix) {
    this.prefix = prefix;
  }

  public static PostgresAccount choose(Path folder) throws InterruptedException {
    if (new UnixSystem().getUid() != 0) {
      return CURRENT_USER;
    }
    for (PostgresAccount account : List.of(USER_NAMESPACE, NOBODY)) {
      if (Commands.succeeds(account.command("test", "-w", folder.toString()))) {
        return account;
      }
    }
    throw new LaunchException(
        "PostgreSQL does not run as root, and neither unshare nor setpriv can change user here. Run Waymark as an ordinary user.");
  }

  public List<String> command(String... command) {
    return Stream.concat(
            Arrays.stream(prefix.split(" ")).filter(word -> !word.isEmpty()),
            Arrays.stream(command))
        .toList();
  }

  /// Makes this account the owner of a cluster, as PostgreSQL demands.
  public void takeOver(Path cluster) throws IOException, InterruptedException {
    int owner = this == NOBODY ? NOBODY_ID : 0;
    if (this != CURRENT_USER && !Files.getAttribute(cluster, "unix:uid").equals(owner)) {
      Commands.run(List.of("chown", "-R", owner + ":" + owner, cluster.toString()));
    }
  }
}
