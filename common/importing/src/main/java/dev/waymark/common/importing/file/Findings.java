package dev.waymark.common.importing.file;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// What one pass over a file found. Everything is counted, but only so much is listed.
public final class Findings {
  /// The most errors, and the most warnings, that an answer lists.
  public static final int MAX_LISTED = 100;

  private final List<RowError> errors = new ArrayList<>();
  private final List<String> fileWarnings = new ArrayList<>();
  private final List<String> rowWarnings = new ArrayList<>();
  private long accepted;
  private long rejected;
  private long skipped;
  private long rowWarningCount;

  Findings() {}

  /// The number of rows that can be imported.
  public long accepted() {
    return accepted;
  }

  /// The number of rows that cannot, whether they are invalid or merely skipped.
  public long leftOut() {
    return rejected + skipped;
  }

  /// Lists what the sender should know, which includes each invalid row that is left out.
  public List<String> warnings() {
    var listed =
        Stream.concat(fileWarnings.stream(), rowWarnings.stream())
            .limit(MAX_LISTED)
            .collect(Collectors.toCollection(ArrayList::new));
    long unlisted = fileWarnings.size() + rowWarningCount - listed.size();
    if (unlisted > 0) {
      listed.add("Further warnings not listed: " + unlisted);
    }
    return List.copyOf(listed);
  }

  /// Throws a [RejectedFileException] that lists the invalid rows, if there are any.
  public void requireAllValid() {
    if (rejected > 0) {
      throw new RejectedFileException(
          "Nothing was imported, because %s invalid%s. Correct the file, or add the option skipInvalid"
              .formatted(
                  rejected == 1 ? "1 row is" : rejected + " rows are",
                  rejected > MAX_LISTED ? " (the first " + MAX_LISTED + " are listed)" : ""),
          errors);
    }
  }

  void accept() {
    accepted++;
  }

  void reject(long line, String reason) {
    if (rejected++ < MAX_LISTED) {
      errors.add(new RowError(line, reason));
    }
    list(line, " was skipped: ", reason);
  }

  /// Makes rows that were accepted invalid.
  ///
  /// @param first the reasons for the earliest of them, by line
  void overrule(Map<Long, String> first, int count) {
    accepted -= count;
    rejected += count;
    first.forEach((line, reason) -> {
      errors.add(new RowError(line, reason));
      list(line, " was skipped: ", reason);
    });
    rowWarningCount += count - first.size();
    errors.sort(Comparator.comparingLong(RowError::line));
    errors.subList(Math.min(errors.size(), MAX_LISTED), errors.size()).clear();
  }

  void skip(long line, String reason) {
    skipped++;
    list(line, " was skipped: ", reason);
  }

  void warn(long line, String remark) {
    list(line, ": ", remark);
  }

  /// Adds a warning about the whole file, which is listed ahead of those about rows.
  void warn(String remark) {
    fileWarnings.add(remark);
  }

  void warnOnce(String remark) {
    if (fileWarnings.size() < MAX_LISTED && !fileWarnings.contains(remark)) {
      warn(remark);
    }
  }

  private void list(long line, String link, String remark) {
    if (rowWarningCount++ < MAX_LISTED) {
      rowWarnings.add("Line " + line + link + remark);
    }
  }
}
