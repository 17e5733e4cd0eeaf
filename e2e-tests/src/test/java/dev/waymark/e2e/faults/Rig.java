package dev.waymark.e2e.faults;

import dev.waymark.e2e.support.Client;
import java.sql.SQLException;

/// A running Waymark to which faults can be done.
interface Rig {

  Client admin();

  void begin(Fault fault) throws Exception;

  void end(Fault fault) throws Exception;

  /// Returns once the parts that [#end] has launched anew are serving.
  default void awaitRunning() throws InterruptedException {}

  void executeBehindTheServices(String sql) throws SQLException;
}
