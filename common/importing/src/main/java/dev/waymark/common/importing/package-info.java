/// Takes in files over HTTP, counts each once, and sends exports back.
@NullMarked
package dev.waymark.common.importing;

import org.jspecify.annotations.NullMarked;
