/** What the tests of several modules share. */
@NullMarked
package dev.waymark.common.testing;

import org.jspecify.annotations.NullMarked;
