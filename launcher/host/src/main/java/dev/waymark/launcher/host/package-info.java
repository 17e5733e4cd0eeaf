/// The JVM that the services share.
@NullMarked
package dev.waymark.launcher.host;

import org.jspecify.annotations.NullMarked;
