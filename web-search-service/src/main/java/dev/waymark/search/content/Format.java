package dev.waymark.search.content;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.Headers;

/// The kinds of page that can be read.
public enum Format {
  HTML,
  TEXT,
  PDF;

  private static final Pattern AFTER_TYPE = Pattern.compile("[^\\w/+.-]");

  /// A server that names no type is taken to send HTML.
  public static Optional<Format> of(Headers headers) {
    return Optional.ofNullable(
        switch (typeIn(headers)) {
          case "", "text/html", "application/xhtml+xml" -> HTML;
          case "text/plain", "text/markdown" -> TEXT;
          case "application/pdf" -> PDF;
          default -> null;
        });
  }

  /// The media type, without its parameters or anything else that follows it.
  public static String typeIn(Headers headers) {
    return AFTER_TYPE.split(requireNonNullElse(headers.get("Content-Type"), ""), 2)[0].toLowerCase(
        Locale.ROOT);
  }
}
