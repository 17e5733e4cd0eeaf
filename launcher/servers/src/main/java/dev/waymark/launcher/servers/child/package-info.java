/// Entry points of child JVMs, the only code that sees the servers' libraries.
@NullMarked
package dev.waymark.launcher.servers.child;

import org.jspecify.annotations.NullMarked;
