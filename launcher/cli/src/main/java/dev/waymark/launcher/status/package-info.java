/// The `status` command.
@NullMarked
package dev.waymark.launcher.status;

import org.jspecify.annotations.NullMarked;
