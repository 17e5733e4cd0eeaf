/**
 * Reads HTML into a tree that refers to the page's characters and copies none of them.
 *
 * <p>A general parser makes a string of every attribute and text, which takes longer than all else
 * in a crawl. This one cuts markup as the HTML Standard does, and follows its rules for end tags
 * that are missing or misplaced. It does not move stray content out of tables, or reopen
 * formatting. Its tests compare it with jsoup.
 */
@NullMarked
package dev.waymark.search.html;

import org.jspecify.annotations.NullMarked;
