package dev.waymark.search.index;

import dev.waymark.search.content.Content;
import java.util.Map;
import okhttp3.HttpUrl;

/// All that goes into the index for one page.
///
/// @param signature changes whenever any of the rest does
/// @param anchors the texts of the links to it, and how many pages use each
public record IndexedPage(
    long id, long signature, HttpUrl url, Content content, Map<String, Integer> anchors) {}
