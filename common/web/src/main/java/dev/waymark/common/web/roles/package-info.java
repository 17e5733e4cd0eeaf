/** Lets the parts of one service run, and scale, apart. */
@NullMarked
package dev.waymark.common.web.roles;

import org.jspecify.annotations.NullMarked;
