/// Calls from one service to another, singly or gathered into batches.
@NullMarked
package dev.waymark.common.web.calls;

import org.jspecify.annotations.NullMarked;
