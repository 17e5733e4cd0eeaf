package dev.waymark.launcher.client;

import static java.util.stream.Collectors.joining;

import dev.waymark.common.importing.file.Column;
import dev.waymark.common.importing.file.CsvExport;
import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.Table;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "report", description = "Shows figures from the site's analytics.")
public final class ReportCommand implements Callable<Integer> {
  private static final Pattern CONDITION = Pattern.compile("(?s)(.+?)(!?[=~])(.*)");

  @Option(
      names = {"-d", "--dimensions"},
      split = ",",
      paramLabel = "NAME",
      description = "What to group by, such as sessionSource or date,country.")
  List<String> dimensions = new ArrayList<>();

  @Option(
      names = {"-m", "--metrics"},
      split = ",",
      paramLabel = "NAME",
      defaultValue = "totalUsers,sessions,screenPageViews,keyEvents,purchaseRevenue",
      description = "Default: ${DEFAULT-VALUE}.")
  List<String> metrics = new ArrayList<>();

  @Option(
      names = "--from",
      paramLabel = "DAY",
      description = "Like 2027-01-31, 28daysAgo, yesterday or today. Default: 7daysAgo.")
  String from = "7daysAgo";

  @Option(names = "--to", paramLabel = "DAY", description = "Default: today.")
  String to = "today";

  @Option(
      names = {"-f", "--filter"},
      paramLabel = "NAME=VALUE",
      description =
          "Only events with this dimension's value. Also != for any other, and ~ or !~ for a regular expression. Repeat it for more.")
  List<String> filters = new ArrayList<>();

  @Option(names = "--limit", paramLabel = "N", description = "How many rows. Default: 25.")
  int limit = 25;

  @Option(names = "--exact", description = "Counts raw events, with no sketch and no sample.")
  boolean exact;

  @Option(names = "--json", description = "Prints the Data API's answer.")
  boolean json;

  @Option(
      names = "--csv",
      description = "Prints the rows as CSV that is safe to open in a spreadsheet.")
  boolean csv;

  @Mixin ConnectionOptions connection = new ConnectionOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    ObjectNode request = request();
    JsonNode answer = connection.connect().runReport(request, exact);
    if (json) {
      Terminal.print(answer);
      return 0;
    }
    List<String> headings = Stream.concat(dimensions.stream(), metrics.stream()).toList();
    if (csv) {
      CsvExport.write(
          headings.stream().map(Column::optional).toList(),
          answer.path("rows").valueStream().map(row -> cellsOf(row, BigDecimal::new)),
          System.out);
    } else if (answer.has("rows")) {
      var table = new Table(headings.toArray(String[]::new));
      Stream.concat(answer.path("rows").valueStream(), answer.path("totals").valueStream())
          .forEach(row ->
              table.add(
                  cellsOf(row, ReportCommand::forPeople).stream()
                      .map(cell -> cell.equals("RESERVED_TOTAL") ? "(total)" : cell.toString())
                      .toArray(String[]::new)));
      table.print();
    }
    explain(answer);
    return 0;
  }

  private ObjectNode request() {
    ObjectNode request = JsonMapper.shared().createObjectNode().put("limit", limit);
    request.putArray("dateRanges").addObject().put("startDate", from).put("endDate", to);
    dimensions.forEach(
        name -> request.withArrayProperty("dimensions").addObject().put("name", name));
    metrics.forEach(name -> request.withArrayProperty("metrics").addObject().put("name", name));
    if (!dimensions.isEmpty()) {
      request.putArray("metricAggregations").add("TOTAL");
      if (Set.of("date", "dateHour", "hour", "week", "month", "yearMonth", "year", "dayOfWeek")
          .contains(dimensions.getFirst())) {
        request
            .putArray("orderBys")
            .addObject()
            .putObject("dimension")
            .put("dimensionName", dimensions.getFirst());
      }
    }
    for (String filter : filters) {
      Matcher parts = CONDITION.matcher(filter);
      if (!parts.matches()) {
        throw new CommandException(
            "A filter is like sessionSource=newsletter, not '%s'.".formatted(filter));
      }
      ObjectNode expression =
          request.withArray("/dimensionFilter/andGroup/expressions").addObject();
      (parts.group(2).startsWith("!") ? expression.putObject("notExpression") : expression)
          .putObject("filter")
          .put("fieldName", parts.group(1))
          .putObject("stringFilter")
          .put("matchType", parts.group(2).endsWith("~") ? "PARTIAL_REGEXP" : "EXACT")
          .put("value", parts.group(3));
    }
    return request;
  }

  private static List<Object> cellsOf(JsonNode row, Function<String, Object> number) {
    return Stream.<Object>concat(
            row.path("dimensionValues").valueStream().map(cell -> cell.path("value").asString()),
            row.path("metricValues")
                .valueStream()
                .map(cell -> number.apply(cell.path("value").asString())))
        .toList();
  }

  private static String forPeople(String number) {
    return (number.contains(".") ? "%,.2f" : "%,.0f").formatted(new BigDecimal(number));
  }

  private static void explain(JsonNode answer) {
    JsonNode metadata = answer.path("metadata");
    Terminal.tell(
        "Showing %,d of %,d rows. Amounts are in %s."
            .formatted(
                answer.path("rows").size(),
                answer.path("rowCount").asLong(0),
                metadata.path("currencyCode").asString()));
    tellAll(
        "Estimated",
        metadata.path("approximations"),
        estimate ->
            "%s (%s, ±%.1f%%)"
                .formatted(
                    estimate.path("metric").asString(),
                    estimate.path("kind").asString(),
                    100 * estimate.path("relativeStandardError").asDouble()));
    tellAll("Still to change", metadata.at("/plan/provisionalDates"), JsonNode::asString);
    tellAll(
        "Left out, for want of a rate", metadata.path("unconvertedCurrencies"), JsonNode::asString);
  }

  private static void tellAll(String heading, JsonNode list, Function<JsonNode, String> describe) {
    if (!list.isEmpty()) {
      Terminal.tell(list.valueStream().map(describe).collect(joining(", ", heading + ": ", ".")));
    }
  }
}
