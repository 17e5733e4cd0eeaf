package dev.waymark.common.importing.file;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The row that a [RowReader] is reading. It is valid only during that call.
///
/// Nothing here throws, since a file may hold millions of bad rows. A cell that cannot be read
/// rejects the row and yields a stand-in, and only the first reason for a rejection is kept.
public final class Row {
  /// Spreadsheets capitalise these. In lower case they are ordinary data, as an export writes it.
  private static final Set<String> SUM_LABELS =
      Set.of("Total", "TOTAL", "Totals", "Grand Total", "Grand total", "Sum");

  private final Header header;
  private final Conventions conventions;
  private final LocalDate today;
  private final Findings findings;

  private List<String> cells = List.of();
  private long line;
  private final double[] sumsOfCounts;
  private boolean isTotal;
  private @Nullable String rejection;
  private @Nullable String skip;

  Row(Header header, Conventions conventions, LocalDate today, Findings findings) {
    this.header = header;
    sumsOfCounts = new double[header.width() + 1];
    this.conventions = conventions;
    this.today = today;
    this.findings = findings;
  }

  /// The day in UTC on which the import first began, also when it is resumed on another.
  public LocalDate today() {
    return today;
  }

  /// Whether the file has the column at all.
  public boolean has(Column column) {
    return header.positionOf(column) >= 0;
  }

  /// Returns the cell's text, which is empty if it is absent.
  public String text(Column column) {
    String text = Formulas.unguard(cell(column));
    if (text.indexOf('\0') >= 0) {
      reject(column, "contains a NUL character");
    } else if (Text.isDamaged(text)) {
      reject(column, "has bytes that are not valid in the file's encoding; save it as UTF-8");
    }
    return text;
  }

  /// Reads a measurement, such as a latitude, in which `1,234` may well be a fraction.
  public double number(Column column, double ifAbsent) {
    return number(column, ifAbsent, false);
  }

  /// Reads a number of things, in which `1,234` is over a thousand unless the file shows decimal
  /// commas.
  public double quantity(Column column, double ifAbsent) {
    return number(column, ifAbsent, true);
  }

  /// The same for a column that people add up. A row that is labelled as a total, and whose count
  /// is the sum of those above it, is skipped.
  public double count(Column column, double ifAbsent) {
    double count = quantity(column, ifAbsent);
    int sum = header.positionOf(column) + 1; // The first is for a column that the file lacks.
    if (!SUM_LABELS.contains(cells.getFirst()) || header.hasDataBesideLabel(cells)) {
      sumsOfCounts[sum] += Double.isNaN(count) ? 0 : count;
    } else if (Math.abs(count - sumsOfCounts[sum]) <= 1e-9 * Math.abs(count)) {
      isTotal = true;
      skip(column, "is the sum of the rows above");
    } else {
      warn(
          column,
          "is labelled as a total, but is not the sum of the rows above, so it was read as data");
    }
    return count;
  }

  /// Reads a day. A time of day after it matters only if its offset makes it another day in UTC.
  public LocalDate date(Column column, LocalDate ifAbsent) {
    Instant instant = instant(column, ZoneOffset.UTC);
    return instant == null ? ifAbsent : LocalDate.ofInstant(instant, ZoneOffset.UTC);
  }

  /// Reads a date with any time of day, or gives null if it is absent.
  ///
  /// @param zone of a time that states no offset
  public @Nullable Instant instant(Column column, ZoneId zone) {
    String text = cell(column).strip();
    if (text.isEmpty()) {
      return null;
    }
    WrittenDate written = DateScanner.scan(text);
    LocalDate date = written == null ? null : written.in(orderOf(written, column, text));
    if (written == null || date == null) {
      reject(column, "is not a date; write it like 2027-01-31");
      return null;
    }
    return written.time().on(date, zone);
  }

  /// Makes the row invalid, which fails the import unless the sender asked to skip such rows.
  ///
  /// @param reason completes a sentence that begins with the column and its cell: `is too big`
  public void reject(Column column, String reason) {
    if (rejection == null) {
      rejection = describe(column, reason);
    }
  }

  /// Leaves the row out with a warning, without failing the import.
  public void skip(Column column, String reason) {
    skip = describe(column, reason);
  }

  /// Tells the sender something about a row that is imported all the same.
  public void warn(Column column, String remark) {
    findings.warn(line, describe(column, remark));
  }

  /// Tells the sender something that holds for many rows, once.
  public void remark(String remark) {
    findings.warnOnce(remark);
  }

  /// Has `reader` read these cells, and returns its value unless the row was turned down.
  <T> @Nullable T read(long line, List<String> cells, RowReader<T> reader) {
    this.line = line;
    this.cells = cells;
    rejection = null;
    skip = null;
    isTotal = false;
    T value = reader.read(this);
    if (rejection != null && !isTotal) {
      findings.reject(line, rejection);
      return null;
    }
    if (skip != null) {
      findings.skip(line, skip);
      return null;
    }
    findings.accept();
    return requireNonNull(value, "A reader that returns nothing must reject or skip the row");
  }

  private double number(Column column, double ifAbsent, boolean isCount) {
    String text = cell(column).strip();
    if (text.isEmpty()) {
      return ifAbsent;
    }
    long whole = Numbers.parseDigits(text);
    if (whole >= 0) {
      return (double) whole;
    }
    double withPoint = Numbers.parse(text, DecimalMark.POINT);
    double withComma = Numbers.parse(text, DecimalMark.COMMA);
    if (Double.compare(withPoint, withComma) == 0) {
      if (Double.isNaN(withPoint)) {
        reject(column, "is not a number");
      }
      return withPoint;
    }
    DecimalMark mark;
    if (Double.isNaN(withPoint) || Double.isNaN(withComma)) {
      mark = Double.isNaN(withComma) ? DecimalMark.POINT : DecimalMark.COMMA;
      observe(conventions.numbers(), mark, column, text);
    } else {
      // Where commas separate the cells, 1.234 is what every program writes for a fraction.
      boolean customary = text.contains(",") ? isCount : header.separator() == ',';
      mark = conventions.numbers().resolve(line, text, customary ? DecimalMark.POINT : null);
    }
    return mark == DecimalMark.COMMA ? withComma : withPoint;
  }

  private DateOrder orderOf(WrittenDate date, Column column, String text) {
    if (date.form() == WrittenDate.Form.CERTAIN || date.first() == date.second()) {
      return DateOrder.DMY;
    }
    boolean dayFirst = date.in(DateOrder.DMY) != null;
    boolean monthFirst = date.in(DateOrder.MDY) != null;
    Convention<DateOrder> convention =
        date.form() == WrittenDate.Form.DOTTED ? conventions.dottedDates() : conventions.dates();
    DateOrder order = null;
    if (dayFirst && monthFirst) {
      order = convention.resolve(line, text, null);
    } else if (dayFirst || monthFirst) {
      order = dayFirst ? DateOrder.DMY : DateOrder.MDY;
      observe(convention, order, column, text);
    }
    // An unsettled date either restarts this pass or fails it, so its value does not matter.
    return requireNonNullElse(order, DateOrder.DMY);
  }

  private <E extends Enum<E>> void observe(
      Convention<E> convention, E way, Column column, String text) {
    if (!convention.observe(way, line, text)) {
      reject(column, convention.contradiction());
    }
  }

  private String cell(Column column) {
    int position = header.positionOf(column);
    return position >= 0 && position < cells.size() ? cells.get(position) : "";
  }

  private String describe(Column column, String predicate) {
    String text = cell(column);
    return column.name() + (text.isBlank() ? "" : " " + Cell.quote(text)) + " " + predicate;
  }
}
