/// Reads people's files into checked rows, and writes rows back, free of any framework.
@NullMarked
package dev.waymark.common.importing.file;

import org.jspecify.annotations.NullMarked;
