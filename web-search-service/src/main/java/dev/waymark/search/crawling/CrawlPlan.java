package dev.waymark.search.crawling;

import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Value;
import dev.waymark.search.content.Addresses;
import dev.waymark.search.content.Urls;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.format.datetime.standard.DurationFormatterUtils;
import tools.jackson.databind.json.JsonMapper;

/// What a crawl was asked to do.
///
/// @param repeatEvery in ISO 8601: how long after its end it starts again
record CrawlPlan(
    List<String> seeds,
    int maxPages,
    int delayMs,
    List<String> include,
    List<String> exclude,
    @Nullable String repeatEvery) {
  private static final int MAX_SEEDS = 1000;
  private static final int MAX_PATTERNS = 100;
  private static final int DEFAULT_PAGES = 100_000;
  private static final int MAX_PAGES = 50_000_000;
  private static final int DEFAULT_DELAY_MS = 250;
  private static final int MAX_DELAY_MS = 600_000;
  private static final Duration LONGEST_REPEAT = Duration.ofDays(366);

  static CrawlPlan of(Fields body) {
    Value seeds = body.required("seeds");
    var plan =
        new CrawlPlan(
            seeds.distinctItems(MAX_SEEDS, seed -> Addresses.pageOf(Urls.of(seed)).toString()),
            body.given("maxPages")
                .map(value -> value.wholeNumber(1, MAX_PAGES))
                .orElse(DEFAULT_PAGES),
            body.given("delayMs")
                .map(value -> value.wholeNumber(0, MAX_DELAY_MS))
                .orElse(DEFAULT_DELAY_MS),
            patterns(body, "include"),
            patterns(body, "exclude"),
            body.given("repeatEvery").map(CrawlPlan::interval).orElse(null));
    if (plan.seeds.isEmpty()) {
      throw seeds.invalid("must have at least one URL");
    }
    body.refuseOthers();
    return plan;
  }

  private static List<String> patterns(Fields body, String name) {
    return body.given(name)
        .map(
            list -> list.distinctItems(MAX_PATTERNS, pattern -> pattern.text(Addresses.MAX_LENGTH)))
        .orElse(List.of());
  }

  private static String interval(Value value) {
    try {
      Duration interval =
          DurationFormatterUtils.detectAndParse(
              value.text(40, Pattern.compile(".*\\D"), "a time with its unit, like 6h or 7d"));
      if (interval.toSeconds() < 1 || interval.compareTo(LONGEST_REPEAT) > 0) {
        throw value.invalid("must be from 1s to " + LONGEST_REPEAT.toDays() + "d");
      }
      return interval.toString();
    } catch (IllegalArgumentException _) {
      throw value.invalid("must be a time with its unit, like 6h or 7d");
    }
  }

  static CrawlPlan read(String json) {
    return JsonMapper.shared().readValue(json, CrawlPlan.class);
  }
}
