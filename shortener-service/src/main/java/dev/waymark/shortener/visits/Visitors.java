package dev.waymark.shortener.visits;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Tells people from robots, and their devices apart, by `User-Agent`; and reads `Referer`.
///
/// A full parser of user agents would take more memory than all the rest of this service, for
/// distinctions that no statistic here makes.
public final class Visitors {
  private static final int MAX_AGENT_LENGTH = 400;
  private static final int REMEMBERED_AGENTS = 5_000;

  /// Crawlers mostly say so, or give a page about themselves. The rest make previews of links, or
  /// check them. Cubot makes telephones.
  private static final Pattern ROBOT =
      Pattern.compile(
          """
          (?ix) (?<!cu)bot | crawl | spider | slurp | scrap(er|y) | archiver | preview | unfurl | https?:// | headless | lighthouse
          | facebookexternalhit | facebookcatalog | meta-external | ^whatsapp | ^viber | slack-imgproxy | ^mastodon | cardyb | embedly | iframely | vkshare
          | googleother | google-(read-aloud|safety|inspectiontool) | googleimageproxy | mediapartners | feedfetcher
          | microsoft\\ office\\ existence | linkcheck | pingdom | statuscake
          """);

  private static final Pattern TELEVISION =
      Pattern.compile("(?i)smart-?tv|googletv|android tv|crkey|playstation|xbox");
  private static final Pattern TABLET = Pattern.compile("iPad|Tablet(?! PC)|Kindle|Silk/");
  private static final Pattern PHONE = Pattern.compile("Mobi|iPhone|iPod|Opera Mini");
  private static final Pattern COMPUTER = Pattern.compile("Windows NT|Macintosh|X11|CrOS");

  private static final Pattern REFERRER =
      Pattern.compile(
          "(?i)[a-z][a-z0-9+.-]*+://(?:[^/?#@]*+@)?+(?:www\\.)?+([a-z0-9._-]{1,253}+)(?:[:/?#]|$)");

  private final LoadingCache<String, Optional<Device>> devices =
      Caffeine.newBuilder()
          .maximumSize(REMEMBERED_AGENTS)
          .executor(Runnable::run)
          .build(Visitors::classify);

  /// Empty for a crawler, or a program that previews links.
  public Optional<Device> deviceOf(String userAgent) {
    return requireNonNull(
        devices.get(
            userAgent.length() > MAX_AGENT_LENGTH
                ? userAgent.substring(0, MAX_AGENT_LENGTH)
                : userAgent));
  }

  /// The host alone, without `www.`: a path may say who the visitor is. Empty if there is none.
  public static String referrerOf(String header) {
    if (header.isEmpty()) {
      return "";
    }
    Matcher url = REFERRER.matcher(header);
    return url.lookingAt() ? url.group(1).toLowerCase(Locale.ROOT) : "";
  }

  private static Optional<Device> classify(String agent) {
    if (ROBOT.matcher(agent).find()) {
      return Optional.empty();
    }
    if (TELEVISION.matcher(agent).find()) {
      return Optional.of(Device.OTHER);
    }
    boolean phone = PHONE.matcher(agent).find();
    // Android's browsers say "Mobile" on a telephone, and nothing on a tablet.
    if (TABLET.matcher(agent).find() || (!phone && agent.contains("Android"))) {
      return Optional.of(Device.TABLET);
    }
    if (phone) {
      return Optional.of(Device.MOBILE);
    }
    return Optional.of(COMPUTER.matcher(agent).find() ? Device.DESKTOP : Device.OTHER);
  }
}
