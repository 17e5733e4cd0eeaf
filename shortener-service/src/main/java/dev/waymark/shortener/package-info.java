/**
 * Short links. The role `create` keeps them and counts their visits, and `redirect` answers
 * visitors.
 */
@NullMarked
package dev.waymark.shortener;

import org.jspecify.annotations.NullMarked;
