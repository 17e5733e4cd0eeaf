/// Puts every write in order, and records what it touched.
@NullMarked
package dev.waymark.account.changes;

import org.jspecify.annotations.NullMarked;
