/** What a page says and where it leads, read from HTML, plain text, PDF or an imported document. */
@NullMarked
package dev.waymark.search.content;

import org.jspecify.annotations.NullMarked;
