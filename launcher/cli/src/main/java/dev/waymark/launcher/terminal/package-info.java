/// What commands print: results on standard output, and all else on standard error.
@NullMarked
package dev.waymark.launcher.terminal;

import org.jspecify.annotations.NullMarked;
