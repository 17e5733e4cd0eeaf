/// The JVM that the services share. It uses nothing but the JDK.
@NullMarked
package dev.waymark.launcher.host;

import org.jspecify.annotations.NullMarked;
