package dev.waymark.typeahead.importing;

import dev.waymark.common.importing.ImportKind;
import dev.waymark.common.importing.file.Column;
import dev.waymark.common.importing.file.Row;
import dev.waymark.common.sharding.ShardProtocol.StoredQuery;
import dev.waymark.common.typeahead.text.Query;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The columns of a file of queries, and what they may hold.
final class QueryFile {
  /// Far above any real count, and so far below the largest `double` that no sum overflows.
  private static final double MAX_COUNT = 1e15;

  private static final int BATCH_SIZE = 1_000;

  private static final Column QUERY = Column.required("query");
  private static final Column COUNT = Column.optional("count");
  private static final Column DATE = Column.optional("date");

  static final ImportKind<CountedQuery> KIND =
      new ImportKind<>(
          "queries",
          ImportKind.Rows.ADD_UP,
          List.of(QUERY, COUNT, DATE),
          QueryFile::read,
          BATCH_SIZE);

  private QueryFile() {}

  private static @Nullable CountedQuery read(Row row) {
    double count = row.count(COUNT, 1);
    LocalDate date = row.date(DATE, row.today());
    if (count <= 0 || count > MAX_COUNT) {
      row.reject(COUNT, "must be more than 0, and at most 1e15");
    }
    if (date.isAfter(row.today())) {
      row.reject(DATE, "is in the future; today is " + row.today() + " in UTC");
    } else if (date.isBefore(LocalDate.EPOCH)) {
      row.reject(DATE, "is before 1970");
    }
    switch (Query.parse(row.text(QUERY))) {
      case Query.Parsed.Valid(Query query) -> {
        return new CountedQuery(query, count, (int) date.toEpochDay());
      }
      case Query.Parsed.Blank() -> row.reject(QUERY, "is empty");
      case Query.Parsed.TooLong() ->
          row.skip(QUERY, "is longer than " + Query.MAX_LENGTH + " characters");
    }
    return null;
  }

  /// The rows that restore a query: one, unless its count has grown past what a row may hold.
  static Stream<List<Object>> rowsOf(StoredQuery stored) {
    double count = stored.count();
    return LongStream.range(0, (long) Math.ceil(count / MAX_COUNT))
        .mapToObj(part ->
            List.of(
                stored.query().text(),
                Math.min(MAX_COUNT, count - part * MAX_COUNT),
                stored.date()));
  }
}
