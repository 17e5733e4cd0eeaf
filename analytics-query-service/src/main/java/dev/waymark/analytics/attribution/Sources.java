package dev.waymark.analytics.attribution;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;

/// The well-known sources of traffic, as `sources.yaml` lists them.
final class Sources {
  enum Category {
    SEARCH,
    SOCIAL,
    VIDEO,
    SHOPPING,
    OTHER
  }

  private static final Pattern PREFIX = Pattern.compile("^(www|m|l|lm|mobile|web)\\.(?=.*\\.)");
  private static final Pattern UNDER_A_COUNTRY =
      Pattern.compile("([^.]+)(\\.(com|net|org|(com?\\.)?[a-z]{2}))?");
  private static final Map<String, Category> CATEGORIES = new HashMap<>();
  private static final Set<String> PAYMENT_HOSTS;

  static {
    Map<String, List<String>> lists =
        new Yaml().load(Sources.class.getResourceAsStream("/sources.yaml"));
    PAYMENT_HOSTS = Set.copyOf(requireNonNull(lists.remove("payment")));
    lists.forEach((category, sources) ->
        sources.forEach(
            source -> CATEGORIES.put(source, Category.valueOf(category.toUpperCase(Locale.ROOT)))));
  }

  private Sources() {}

  /// @param source a name or a host, in lower case
  static Category categoryOf(String source) {
    String bare = withoutPrefix(source);
    Category listed = CATEGORIES.get(bare);
    return listed != null ? listed : CATEGORIES.getOrDefault(brandOf(bare) + ".*", Category.OTHER);
  }

  /// A search engine's one name for all its hosts: `google` for `www.google.co.uk`.
  static String engineAt(String host) {
    return Stream.of(host.split("\\.", -1))
        .filter(label -> CATEGORIES.get(label + ".*") == Category.SEARCH)
        .findFirst()
        .orElse(host);
  }

  static boolean takesPayments(String host) {
    int dot = host.indexOf('.');
    return PAYMENT_HOSTS.contains(host) || (dot >= 0 && takesPayments(host.substring(dot + 1)));
  }

  private static String withoutPrefix(String host) {
    return PREFIX.matcher(host).replaceFirst("");
  }

  private static String brandOf(String source) {
    Matcher name = UNDER_A_COUNTRY.matcher(source);
    return name.matches() ? name.group(1) : "";
  }
}
