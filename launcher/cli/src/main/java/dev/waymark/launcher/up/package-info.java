/// The `up` command: plans a platform, starts its parts, and keeps them running.
@NullMarked
package dev.waymark.launcher.up;

import org.jspecify.annotations.NullMarked;
