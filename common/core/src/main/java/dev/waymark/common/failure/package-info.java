/// The kinds of failure that callers are told about. The web layer gives each its HTTP status.
@NullMarked
package dev.waymark.common.failure;

import org.jspecify.annotations.NullMarked;
