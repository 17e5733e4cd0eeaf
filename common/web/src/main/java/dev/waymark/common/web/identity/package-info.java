/// Who a request is from, and the proof of that which travels between services.
@NullMarked
package dev.waymark.common.web.identity;

import org.jspecify.annotations.NullMarked;
