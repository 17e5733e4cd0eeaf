/** What requests to any service have in common: the fields of a write, and pages of a list. */
@NullMarked
package dev.waymark.common.web.requests;

import org.jspecify.annotations.NullMarked;
