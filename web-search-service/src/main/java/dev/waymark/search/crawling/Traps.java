package dev.waymark.search.crawling;

import dev.waymark.search.content.Content;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/// Tells a site from the endless pages that a program can make.
///
/// Each URL carries a **staleness**: how long it is, along the links that led to it, since a page
/// said something new. A page is not new if another has read the same but for its numbers. Links
/// are followed until the staleness reaches a limit, which is far off for `page/2`, near for a
/// calendar, and at once for an exact copy.
final class Traps {
  static final int LIMIT = 100;
  static final int REDIRECT_COST = 5;

  private static final int DATED_COST = 20;
  private static final int MAX_DEPTH = 1000;
  private static final int MAX_STEPS = 30;
  private static final int MAX_REPEATS = 3;
  private static final Pattern DATED =
      Pattern.compile(
          "(?i)(?<!\\d)[12]\\d{3}[-/]\\d\\d?(?!\\d)|[?&](?:year|month|week|day|date)=|calendar");

  private Traps() {}

  /// Why a URL is not followed, or null if it is.
  static @Nullable String objectionTo(Lead lead) {
    if (lead.staleness() >= LIMIT || lead.depth() > MAX_DEPTH) {
      return "It seems to be part of an endless series of pages or redirects";
    }
    List<String> steps = lead.url().encodedPathSegments();
    boolean repeats =
        steps.size() > MAX_STEPS
            || (steps.size() > MAX_REPEATS
                && steps.stream()
                    .anyMatch(step -> Collections.frequency(steps, step) > MAX_REPEATS));
    return repeats ? "Its path repeats itself, as those of an endless series do" : null;
  }

  /// What it adds to the staleness that this page was not new.
  static int costOfRepeat(HttpUrl page) {
    return DATED.matcher(page.toString()).find() ? DATED_COST : 1;
  }

  /// Equal for pages that say the same and link to the same paths in the same words, as they do
  /// under a session id.
  static long copyChecksum(Content content) {
    long checksum = content.fingerprint();
    for (Content.Link link : content.links()) {
      checksum = 31 * checksum + (link.target().encodedPath() + link.text()).hashCode();
    }
    return checksum;
  }

  /// Equal for pages that differ only in numbers that stand alone.
  static long gistChecksum(Content content) {
    String text = content.title() + ' ' + content.text();
    long checksum = 0;
    boolean inWord = false;
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      inWord = Character.isLetter(character) || (inWord && Character.isDigit(character));
      checksum = inWord ? (checksum ^ character) * 0x100000001b3L : checksum;
    }
    return checksum;
  }
}
