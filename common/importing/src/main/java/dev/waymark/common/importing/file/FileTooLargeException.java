package dev.waymark.common.importing.file;

import java.util.Locale;

/// A file is past a size limit.
public final class FileTooLargeException extends RuntimeException {
  /// @param subject begins the message: `The upload`
  public FileTooLargeException(String subject, long limit) {
    super(
        String.format(
            Locale.ROOT,
            "%s is larger than the limit of %,d bytes; split it into several files",
            subject,
            limit));
  }
}
