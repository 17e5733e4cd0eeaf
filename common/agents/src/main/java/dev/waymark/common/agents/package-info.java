/// What a `User-Agent` header says of a visitor.
@NullMarked
package dev.waymark.common.agents;

import org.jspecify.annotations.NullMarked;
