package dev.waymark.analytics.attribution;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.analytics.events.Event;
import dev.waymark.analytics.events.Field;
import dev.waymark.common.testing.Datasets;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttributionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /                                             | ''                                  | (direct) / (none) / (direct) / Direct
          /                                             | https://www.google.co.uk/           | google / organic / (organic) / Organic Search
          /                                             | https://uk.search.yahoo.com/search  | yahoo / organic / (organic) / Organic Search
          /                                             | https://mail.google.com/            | mail.google.com / referral / (referral) / Referral
          /                                             | https://l.facebook.com/l.php?u=x    | l.facebook.com / referral / (referral) / Organic Social
          /                                             | https://www.youtube.com/            | youtube.com / referral / (referral) / Organic Video
          /                                             | https://www.amazon.de/              | amazon.de / referral / (referral) / Organic Shopping
          /                                             | https://google.evil.example/        | google.evil.example / referral / (referral) / Referral
          /thanks                                       | https://checkout.stripe.com/pay     | (direct) / (none) / (direct) / Direct
          /                                             | https://help.shop.example/          | (direct) / (none) / (direct) / Direct
          /                                             | https://www.sister.example/         | (direct) / (none) / (direct) / Direct
          /?gclid=abc                                   | https://www.google.com/             | google / cpc / (not set) / Paid Search
          /?a=1&utm_source=News%20Letter&utm_medium=EMail&utm_campaign=Sale | https://bing.com | news letter / email / Sale / Email
          /?utm_source=instagram&utm_medium=paid_social | ''                                  | instagram / paid_social / (not set) / Paid Social
          /?utm_source=x&utm_medium=cpm                 | ''                                  | x / cpm / (not set) / Display
          /?utm_source=x&utm_medium=cpc&utm_campaign=eshop    | ''                            | x / cpc / eshop / Paid Shopping
          /?utm_source=100%&xutm_medium=sms             | ''                                  | 100% / (not set) / (not set) / Unassigned
          /#?utm_source=hidden                          | ''                                  | (direct) / (none) / (direct) / Direct
          """)
  void aSessionComesFromItsCampaignElseItsReferrer(
      String target, String referrer, String expected) {
    Attribution found =
        Attribution.of(
            new Event(0, Map.of(Field.PAGE_REFERRER, referrer)),
            PageUrl.of("https://www.shop.example" + target),
            Set.of(Attribution.hostOf("https://sister.example:8443")));

    assertThat(
            String.join(" / ", found.source(), found.medium(), found.campaign(), found.channel()))
        .isEqualTo(expected);
  }

  @Test
  void anyTextIsSomePage() {
    var random = new Random(1);
    List<String> pieces =
        List.of(
            "://", "/", "?", "#", "@", ":", "[", "]", "%", "%C3", "%A9", "$", "\\", "&a=", "a=",
            "h");
    for (int trial = 0; trial < 50_000; trial++) {
      String text =
          random.ints(random.nextInt(8), 0, pieces.size()).mapToObj(pieces::get).collect(joining());
      PageUrl page = PageUrl.of(text);

      assertThat(page.host()).as(text).doesNotContain("/", "?", "#", "@");
      assertThat(page.path()).as(text).doesNotContain("?", "#");
      assertThat(page.parameter("a")).as(text).doesNotContain("&", "#");
    }
  }

  @Test
  void noSourceContradictsGooglesList() throws IOException {
    List<String> listed =
        Files.readAllLines(Datasets.file("ga4-source-categories/ga4_source_categories.csv"))
            .stream()
            .skip(1)
            .toList();
    var contradicted = new ArrayList<String>();
    var covered = new TreeMap<Sources.Category, Integer>();
    for (String line : listed) {
      Sources.Category own =
          Sources.categoryOf(line.substring(0, line.indexOf(',')).toLowerCase(Locale.ROOT));
      if (own != Sources.Category.OTHER) {
        if (!line.endsWith(own.name())) {
          contradicted.add(line);
        }
        covered.merge(own, 1, Integer::sum);
      }
    }

    IO.println("Of Google's " + listed.size() + " sources, these many are known: " + covered);
    assertThat(contradicted).isEmpty();
    assertThat(covered).hasSize(4).allSatisfy((_, count) -> assertThat(count).isGreaterThan(20));
  }
}
