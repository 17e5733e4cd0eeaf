package dev.waymark.e2e.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/// Values that no caller should send, and some caller will.
final class Oddities {

  /// None is a URL with a host, or the id of anything.
  static final List<String> TEXTS =
      List.of(
          "",
          " ",
          "\0",
          "a\0b",
          "\r\nX: y",
          "\uFFFF",
          "😀",
          "İ",
          "'\"\\`;--",
          "%",
          "%00",
          "${x}{0}%s",
          "..",
          "../..",
          "*",
          "(a+)+$[",
          "null",
          "NaN",
          "-Infinity",
          "-1",
          "0",
          "0.5",
          "1e400",
          "1e-400",
          "1e999999999",
          "2147483648",
          "9223372036854775807",
          "-9223372036854775808",
          "99999999999999999999",
          "0000-01-01",
          "9999-12-31",
          "2027-02-30",
          "+999999999-12-31",
          "0000-01-01T00:00:00Z",
          "+999999999-12-31T23:59:59-18:00",
          "9999-12-31T23:59:59Z",
          "99999999999daysAgo",
          "999999999999d",
          "http://",
          "http://[",
          "x".repeat(3000),
          "\u0301".repeat(300));

  /// As JSON.
  static final List<String> VALUES =
      Stream.concat(
              TEXTS.stream().map(JsonMapper.shared()::writeValueAsString),
              Stream.of(
                  "null",
                  "true",
                  "-1",
                  "0",
                  "-0.0",
                  "0.5",
                  "1e308",
                  "1e400",
                  "1e-400",
                  "1e999999999",
                  "2147483647",
                  "2147483648",
                  "9223372036854775807",
                  "-9223372036854775808",
                  "99999999999999999999",
                  "\"\\ud800\"",
                  "[]",
                  "[null]",
                  "[[]]",
                  "[\"\\u0000\"]",
                  "[{}]",
                  "{}",
                  "{\"\":null}",
                  "{\"\\u0000\":1}"))
          .toList();

  /// Whole bodies.
  static final List<byte[]> BODIES =
      Stream.concat(
              Stream.of(
                      "",
                      "null",
                      "1",
                      "\"a\"",
                      "[]",
                      "{",
                      "{}{}",
                      "{\"a\":1,\"a\":2}",
                      "[".repeat(5000),
                      "{\"a\":".repeat(2000),
                      "\uFEFF{}",
                      "\"\n\"\n\"")
                  .map(text -> text.getBytes(UTF_8)),
              Stream.of(
                      "00",
                      "fffe7b",
                      "7b22c328223a317d",
                      "1f8b08",
                      "1f8b0800000000000003ffffff",
                      "5041523150415231")
                  .map(HexFormat.of()::parseHex))
          .toList();

  private Oddities() {}
}
