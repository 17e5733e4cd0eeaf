/// Every failure as an RFC 9457 problem detail that names its cause.
@NullMarked
package dev.waymark.common.web.problems;

import org.jspecify.annotations.NullMarked;
