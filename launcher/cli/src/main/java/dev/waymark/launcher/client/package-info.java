/// The commands that talk to a platform through its gateway.
@NullMarked
package dev.waymark.launcher.client;

import org.jspecify.annotations.NullMarked;
