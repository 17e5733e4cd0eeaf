package dev.waymark.common.importing.file;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/// What the sender says about a file. Whatever is null is taken from the file itself.
public record ReadOptions(
    @Nullable DateOrder dateOrder, @Nullable DecimalMark decimalMark, @Nullable Charset encoding) {
  public static final ReadOptions NONE = new ReadOptions(null, null, null);
}
