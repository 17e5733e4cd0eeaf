package dev.waymark.e2e.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.waymark.e2e.search.Reply;
import dev.waymark.e2e.support.ParquetFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// The choices that a program makes when it saves a [Sheet]. They begin as those of a clean file.
final class Saving {
  enum Format {
    CSV,
    JSON_LINES,
    GEO_JSON,
    PARQUET
  }

  Charset encoding = UTF_8;
  String byteOrderMark = "";
  String lineBreak = "\n";
  String separator = ",";
  String aboveHeader = "";
  UnaryOperator<String> names = name -> name;
  boolean reversed;
  String datePattern = "uuuu-MM-dd";
  String thousands = "";
  char decimalMark = '.';

  /// How many empty rows follow each row.
  int emptyRows;

  boolean gzipped;

  byte[] save(Sheet sheet, Format format, String site) {
    String text =
        switch (format) {
          case CSV -> aboveHeader + csv(sheet);
          case JSON_LINES, PARQUET -> json(sheet, JsonNode::toString, "");
          case GEO_JSON ->
              "{\"type\":\"FeatureCollection\",\"features\":[\n"
                  + json(sheet, Saving::feature, ",")
                  + "]}\n";
        };
    byte[] file =
        format == Format.PARQUET
            ? parquet(text)
            : (byteOrderMark + text.replace("SITE", site).replace("\n", lineBreak))
                .getBytes(encoding);
    return gzipped ? Reply.gzip(file) : file;
  }

  private String csv(Sheet sheet) {
    String end = "\n" + (separator.repeat(sheet.header().size() - 1) + "\n").repeat(emptyRows);
    return Stream.concat(
            Stream.of(sheet.header().stream().<Object>map(names).toList()), sheet.rows().stream())
        .map(row -> inOrder(row).stream().map(this::csvCell).collect(joining(separator, "", end)))
        .collect(joining());
  }

  private String csvCell(Object cell) {
    String text =
        cell instanceof Double
            ? cell.toString().replace('.', decimalMark)
            : written(cell).toString();
    return text.contains(separator) || text.contains("\n") ? '"' + text + '"' : text;
  }

  private String json(Sheet sheet, Function<ObjectNode, String> line, String between) {
    var lines = new StringJoiner(between + "\n" + "   \n".repeat(emptyRows), "", "\n");
    for (List<Object> row : sheet.rows()) {
      ObjectNode object = JsonMapper.shared().createObjectNode();
      for (String name : inOrder(sheet.header())) {
        object.set(
            names.apply(name),
            JsonMapper.shared().valueToTree(written(row.get(sheet.header().indexOf(name)))));
      }
      lines.add(line.apply(object));
    }
    return lines.toString();
  }

  private static String feature(ObjectNode row) {
    Function<String, JsonNode> take =
        name ->
            row.remove(
                row.propertyNames().stream()
                    .filter(own -> own.strip().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow());
    return "{\"type\":\"Feature\",\"geometry\":{\"type\":\"Point\",\"coordinates\":[%s,%s]},\"properties\":%s}"
        .formatted(take.apply("longitude"), take.apply("latitude"), row);
  }

  private Object written(Object cell) {
    return switch (cell) {
      case LocalDate day -> DateTimeFormatter.ofPattern(datePattern, Locale.ENGLISH).format(day);
      case Integer count when !thousands.isEmpty() ->
          String.format(Locale.ROOT, "%,d", count).replace(",", thousands);
      default -> cell;
    };
  }

  private <T> List<T> inOrder(List<T> cells) {
    return reversed ? cells.reversed() : cells;
  }

  private static byte[] parquet(String lines) {
    try {
      Path source = Files.writeString(Files.createTempFile("rows", ".jsonl"), lines);
      try {
        return ParquetFiles.of("from '" + source + "'");
      } finally {
        Files.delete(source);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
