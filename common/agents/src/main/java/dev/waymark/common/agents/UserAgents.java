package dev.waymark.common.agents;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/// Tells people from robots by `User-Agent`, and names a person's device and software.
///
/// A full parser of user agents would take more memory than a whole service, for distinctions that
/// no statistic here makes.
public final class UserAgents {
  /// The name under which a service shows [#remembered].
  public static final String METRIC = "waymark.agents.remembered";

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

  /// Nearly every browser also claims to be those below it.
  private static final List<Name> BROWSERS =
      List.of(
          new Name("Edge", "Edg(e|A|iOS)?/"),
          new Name("Opera", "OP[RTX]/|Opera"),
          new Name("Samsung Internet", "SamsungBrowser/"),
          new Name("YaBrowser", "YaBrowser/"),
          new Name("UC Browser", "UCBrowser/"),
          new Name("Amazon Silk", "Silk/"),
          new Name("Firefox", "Firefox/|FxiOS/"),
          new Name("Android Webview", "; wv\\)"),
          new Name("Chrome", "Chrom(e|ium)/|CriOS/"),
          new Name("Safari", "Safari/"),
          new Name("Safari (in-app)", "iPhone|iPad"),
          new Name("Internet Explorer", "MSIE |Trident/"));

  private static final List<Name> SYSTEMS =
      List.of(
          new Name("iOS", "iPhone|iPad|iPod"),
          new Name("Android", "Android"),
          new Name("Windows", "Windows"),
          new Name("Chrome OS", "CrOS"),
          new Name("Macintosh", "Macintosh"),
          new Name("Tizen", "Tizen"),
          new Name("Linux", "Linux"));

  private record Name(String text, Pattern sign) {
    Name(String text, String sign) {
      this(text, Pattern.compile(sign));
    }
  }

  private final LoadingCache<String, Optional<Agent>> agents =
      Caffeine.newBuilder()
          .maximumSize(REMEMBERED_AGENTS)
          .executor(Runnable::run)
          .build(UserAgents::classify);

  /// Empty for a crawler, a headless browser, or a program that previews links.
  public Optional<Agent> read(String userAgent) {
    return requireNonNull(
        agents.get(
            userAgent.length() > MAX_AGENT_LENGTH
                ? userAgent.substring(0, MAX_AGENT_LENGTH)
                : userAgent));
  }

  public long remembered() {
    return agents.estimatedSize();
  }

  private static Optional<Agent> classify(String agent) {
    return ROBOT.matcher(agent).find()
        ? Optional.empty()
        : Optional.of(
            new Agent(deviceOf(agent), firstOf(BROWSERS, agent), firstOf(SYSTEMS, agent)));
  }

  private static String firstOf(List<Name> names, String agent) {
    return names.stream()
        .filter(name -> name.sign.matcher(agent).find())
        .map(Name::text)
        .findFirst()
        .orElse("");
  }

  private static Device deviceOf(String agent) {
    if (TELEVISION.matcher(agent).find()) {
      return Device.OTHER;
    }
    boolean phone = PHONE.matcher(agent).find();
    // Android's browsers say "Mobile" on a telephone, and nothing on a tablet.
    if (TABLET.matcher(agent).find() || (!phone && agent.contains("Android"))) {
      return Device.TABLET;
    }
    if (phone) {
      return Device.MOBILE;
    }
    return COMPUTER.matcher(agent).find() ? Device.DESKTOP : Device.OTHER;
  }
}
