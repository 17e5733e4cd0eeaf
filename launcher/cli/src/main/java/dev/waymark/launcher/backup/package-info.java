/** The `backup` and `restore` commands. */
@NullMarked
package dev.waymark.launcher.backup;

import org.jspecify.annotations.NullMarked;
