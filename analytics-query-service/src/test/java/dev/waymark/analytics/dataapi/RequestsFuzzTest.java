package dev.waymark.analytics.dataapi;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.analytics.data.v1beta.Filter.StringFilter;
import com.google.analytics.data.v1beta.FilterExpression;
import com.google.analytics.data.v1beta.RunReportRequest;
import dev.waymark.analytics.terms.Condition;
import dev.waymark.analytics.terms.Filter;
import dev.waymark.analytics.terms.FormulaParser;
import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.testing.Fuzz;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RequestsFuzzTest {
  @Test
  void reports() {
    Fuzz.of(
            """
            {"dateRanges": [{"startDate": "7daysAgo", "endDate": "today", "name": "week"}, {"startDate": "2027-01-05", "endDate": "2027-01-31"}],
             "dimensions": [{"name": "customEvent:plan"}, {"name": "both", "dimensionExpression": {"concatenate": {"dimensionNames": ["country", "date"], "delimiter": "-"}}}],
             "metrics": [{"name": "eventCount"}, {"name": "each", "expression": "eventCount/sessions"}],
             "dimensionFilter": {"orGroup": {"expressions": [{"filter": {"fieldName": "pagePath", "stringFilter": {"matchType": "FULL_REGEXP", "value": "/a.*"}}},
               {"notExpression": {"filter": {"fieldName": "country", "inListFilter": {"values": ["Peru"]}}}}]}},
             "metricFilter": {"filter": {"fieldName": "eventCount", "betweenFilter": {"fromValue": {"int64Value": 0}, "toValue": {"doubleValue": 9}}}},
             "offset": 0, "limit": 5}
            """)
        .upTo(256 << 10)
        .refusingWith(InvalidInputException.class)
        .check(body -> {
          RunReportRequest request =
              Messages.read(body.getBytes(UTF_8), RunReportRequest.newBuilder()).build();
          new Columns(request, Map.of()).requireCompatible();
          var _ = Paging.of("", request.getOffset(), request.getLimit());
          return !Periods.ofDays(request.getDateRangesList(), 20_800).isEmpty();
        });
  }

  @Test
  void regularExpressions() {
    Fuzz.of(
            "(a+)+$",
            "^/shop/(?:[a-z]{2,10}|\\d*?)\\.html?\\z",
            "(?i)(?P<name>\\p{Greek}[[:alpha:]\\x{100}-\\x{200}])\\Qa.b\\E")
        .upTo(1_900)
        .refusingWith(InvalidInputException.class)
        .check(pattern -> {
          var expression = FilterExpression.newBuilder();
          expression
              .getFilterBuilder()
              .getStringFilterBuilder()
              .setMatchType(StringFilter.MatchType.FULL_REGEXP)
              .setValue(pattern);
          if (Filters.read("filter", expression.build(), (_, name) -> name)
              instanceof Filter.Leaf<String>(String _, Condition condition)) {
            boolean _ = condition.holdsFor("/shop/" + "a".repeat(100));
            return true;
          }
          return false;
        });
  }

  @Test
  void expressionsOfMetrics() {
    Fuzz.of("eventCount/sessions", "-(purchaseRevenue - 0.5) * (2 + .25/totalUsers)")
        .upTo(500)
        .refusingWith(InvalidInputException.class)
        .check(expression ->
            FormulaParser.parse("expression", expression, Map.of())
                .measures()
                .findAny()
                .isPresent());
  }
}
