package dev.waymark.common.importing.file;

import java.util.Locale;

/// A file is past a size limit.
public final class FileTooLargeException extends RuntimeException {
  public FileTooLargeException(long limit) {
    this(
        String.format(
            Locale.ROOT,
            "The file is larger than the limit of %,d bytes; split it into several files",
            limit));
  }

  FileTooLargeException(String message) {
    super(message);
  }
}
