package dev.waymark.shortener.creating;

import dev.waymark.common.site.SiteId;
import dev.waymark.shortener.links.Content;
import dev.waymark.shortener.links.ShortCode;
import org.jspecify.annotations.Nullable;

/// A link that is yet to be given a place.
///
/// @param reusable whether an earlier link of this owner to the same URL will do
/// @param byEditor whether its alias may hide, on its domain, a link that someone else made
public record Draft(
    SiteId site,
    String domain,
    long owner,
    Content content,
    @Nullable ShortCode alias,
    boolean reusable,
    boolean byEditor) {}
