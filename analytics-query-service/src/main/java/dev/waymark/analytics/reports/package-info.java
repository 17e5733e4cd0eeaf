/// Routes a question to a cube or to the facts, and merges, divides and labels what it finds.
@NullMarked
package dev.waymark.analytics.reports;

import org.jspecify.annotations.NullMarked;
