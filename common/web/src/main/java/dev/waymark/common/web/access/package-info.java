/// Who is calling, and what they may touch.
@NullMarked
package dev.waymark.common.web.access;

import org.jspecify.annotations.NullMarked;
