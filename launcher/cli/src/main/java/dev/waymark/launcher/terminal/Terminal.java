package dev.waymark.launcher.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/// Prints text in UTF-8, with whatever could steer a terminal written as a JSON escape.
public final class Terminal {
  /// Control characters other than the line feed, and the marks that reorder a line.
  private static final Pattern STEERING =
      Pattern.compile("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069&&[^\\n]]");

  private static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);
  private static final PrintStream ERR = new PrintStream(System.err, true, UTF_8);

  private Terminal() {}

  /// Prints a result.
  public static void print(String text) {
    OUT.println(harmless(text));
  }

  /// Prints a result as one line of JSON, whose meaning the escapes do not change.
  public static void print(JsonNode json) {
    print(json.toString());
  }

  /// Prints progress, a warning or an error.
  public static void tell(String text) {
    ERR.println(harmless(text));
  }

  public static boolean showsResults() {
    return isTerminal(1);
  }

  static boolean showsProgress() {
    return isTerminal(2);
  }

  /// Replaces the last line of progress.
  static void redraw(String line) {
    ERR.print("\r" + line + "\033[K");
    ERR.flush();
  }

  static String harmless(String text) {
    return STEERING
        .matcher(text)
        .replaceAll(match -> "\\\\u%04x".formatted((int) match.group().charAt(0)));
  }

  /// `System.console()` cannot say this of one stream.
  @SuppressWarnings("restricted")
  private static boolean isTerminal(int descriptor) {
    Linker linker = Linker.nativeLinker();
    MethodHandle isatty =
        linker.downcallHandle(
            linker.defaultLookup().findOrThrow("isatty"),
            FunctionDescriptor.of(ValueLayout.JAVA_INT, ValueLayout.JAVA_INT));
    try {
      return (int) isatty.invokeExact(descriptor) == 1;
    } catch (Throwable e) {
      throw new LinkageError("isatty failed", e);
    }
  }
}
