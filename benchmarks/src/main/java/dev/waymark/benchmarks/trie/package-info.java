/// The trie beside Lucene's suggester, in process, measured by JMH.
@NullMarked
package dev.waymark.benchmarks.trie;

import org.jspecify.annotations.NullMarked;
