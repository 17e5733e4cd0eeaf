/// The identity of a site, to which all stored data belongs.
@NullMarked
package dev.waymark.common.site;

import org.jspecify.annotations.NullMarked;
