package dev.waymark.common.importing;

import dev.waymark.common.importing.file.Findings;
import java.util.List;
import java.util.stream.Stream;

/// The answer to an import that succeeded.
record ImportResult(long imported, long skipped, List<String> warnings) {
  static ImportResult of(Findings findings) {
    return new ImportResult(findings.accepted(), findings.leftOut(), findings.warnings());
  }

  ImportResult withNotice(String notice) {
    return new ImportResult(
        imported, skipped, Stream.concat(Stream.of(notice), warnings.stream()).toList());
  }
}
