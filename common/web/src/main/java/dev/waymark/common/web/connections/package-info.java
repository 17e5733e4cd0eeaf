/** What anyone can make a public port hold, by opening connections and sending slowly. */
@NullMarked
package dev.waymark.common.web.connections;

import org.jspecify.annotations.NullMarked;
