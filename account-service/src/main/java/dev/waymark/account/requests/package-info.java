/// Reads the bodies of writes, and pages lists.
@NullMarked
package dev.waymark.account.requests;

import org.jspecify.annotations.NullMarked;
