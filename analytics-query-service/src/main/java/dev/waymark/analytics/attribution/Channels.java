package dev.waymark.analytics.attribution;

import dev.waymark.analytics.events.Field;
import java.util.Set;
import java.util.regex.Pattern;

/// Google Analytics' default channel group, by its published rules for manually tagged traffic.
final class Channels {
  private static final Pattern PAID = Pattern.compile(".*cp.*|ppc|retargeting|paid.*");
  private static final Pattern SHOPPING = Pattern.compile("(^|[^a-df-z])shop|shopping");
  private static final Set<String> DISPLAY =
      Set.of("display", "banner", "expandable", "interstitial", "cpm");
  private static final Set<String> SOCIAL =
      Set.of("social", "social-network", "social-media", "sm", "social network", "social media");
  private static final Set<String> REFERRAL = Set.of("referral", "app", "link");
  private static final Set<String> EMAIL = Set.of("email", "e-mail", "e_mail", "e mail");

  private Channels() {}

  /// The first rule that fits decides. All arguments are in lower case.
  static String of(String source, String medium, String campaign) {
    if (source.equals(Attribution.DIRECT_SOURCE)
        && (medium.equals(Attribution.NO_MEDIUM) || medium.equals(Field.NOT_SET))) {
      return "Direct";
    }
    if (campaign.contains("cross-network")) {
      return "Cross-network";
    }
    Sources.Category category =
        SHOPPING.matcher(campaign).find() ? Sources.Category.SHOPPING : Sources.categoryOf(source);
    if (PAID.matcher(medium).matches()) {
      return switch (category) {
        case SHOPPING -> "Paid Shopping";
        case SEARCH -> "Paid Search";
        case SOCIAL -> "Paid Social";
        case VIDEO -> "Paid Video";
        case OTHER -> DISPLAY.contains(medium) ? "Display" : "Paid Other";
      };
    }
    if (DISPLAY.contains(medium)) {
      return "Display";
    }
    if (category == Sources.Category.SHOPPING) {
      return "Organic Shopping";
    }
    if (category == Sources.Category.SOCIAL || SOCIAL.contains(medium)) {
      return "Organic Social";
    }
    if (category == Sources.Category.VIDEO || medium.contains("video")) {
      return "Organic Video";
    }
    if (category == Sources.Category.SEARCH || medium.equals("organic")) {
      return "Organic Search";
    }
    return byMedium(source, medium);
  }

  private static String byMedium(String source, String medium) {
    if (REFERRAL.contains(medium)) {
      return "Referral";
    }
    if (EMAIL.contains(source) || EMAIL.contains(medium)) {
      return "Email";
    }
    if (medium.equals("affiliate")) {
      return "Affiliates";
    }
    if (medium.equals("audio")) {
      return "Audio";
    }
    if (source.equals("sms") || medium.equals("sms")) {
      return "SMS";
    }
    boolean isPush =
        medium.endsWith("push")
            || medium.contains("mobile")
            || medium.contains("notification")
            || source.equals("firebase");
    return isPush ? "Mobile Push Notifications" : "Unassigned";
  }
}
