/** Reading a long list a page at a time. */
@NullMarked
package dev.waymark.common.paging;

import org.jspecify.annotations.NullMarked;
