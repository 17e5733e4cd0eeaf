package dev.waymark.common.urls;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.IDNA;
import com.ibm.icu.util.ICUInputTooLongException;
import java.net.Inet4Address;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.springframework.web.util.UriComponentsBuilder;
import org.springframework.web.util.UriUtils;

/// The URL Standard's host parser, with ICU for names and Spring's WHATWG parser for IPv6. That one
/// overflows on large IPv4 numbers, so those are read here.
public final class WebHost {
  /// UTS 46, as in browsers. The JDK's older IDNA would turn `straße.de` into `strasse.de`.
  private static final IDNA UTS_46 =
      IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.CHECK_BIDI | IDNA.CHECK_CONTEXTJ);

  /// Browsers leave hyphens and lengths to DNS, and hosts such as `r3---edge.example` rely on it.
  private static final Set<IDNA.Error> TOLERATED =
      EnumSet.of(
          IDNA.Error.HYPHEN_3_4,
          IDNA.Error.LEADING_HYPHEN,
          IDNA.Error.TRAILING_HYPHEN,
          IDNA.Error.EMPTY_LABEL,
          IDNA.Error.LABEL_TOO_LONG,
          IDNA.Error.DOMAIN_NAME_TOO_LONG);

  private static final Pattern ALLOWED = Pattern.compile("[!-~&&[^#%/:<>?@\\[\\\\\\]^|]]+");
  private static final Pattern NUMBER = Pattern.compile("\\d+|0x\\p{XDigit}*");
  private static final Pattern IPV4_PART =
      Pattern.compile(
          "0x0*+(?<hex>\\p{XDigit}{0,8})|0++(?<octal>[0-7]{0,11})|(?<decimal>[1-9]\\d{0,9})");
  private static final Pattern IPV6 = Pattern.compile("\\[[\\p{XDigit}:.]+]");

  private WebHost() {}

  /// The host of a URL as a browser spells it, or empty if a browser would refuse it.
  public static Optional<String> parse(String text) {
    if (text.startsWith("[")) {
      return ipv6(text);
    }
    try {
      return ascii(UriUtils.decode(text, UTF_8))
          .flatMap(name -> endsInNumber(name) ? ipv4(name) : Optional.of(name));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  /// The same for a host that must be a name, and is not percent-encoded.
  public static Optional<String> name(String text) {
    return ascii(text).filter(name -> !endsInNumber(name));
  }

  private static Optional<String> ascii(String text) {
    var info = new IDNA.Info();
    try {
      String ascii =
          US_ASCII.newEncoder().canEncode(text)
              ? text.toLowerCase(Locale.ROOT)
              : UTS_46.nameToASCII(text, new StringBuilder(), info).toString();
      return TOLERATED.containsAll(info.getErrors()) && ALLOWED.matcher(ascii).matches()
          ? Optional.of(ascii)
          : Optional.empty();
    } catch (ICUInputTooLongException _) {
      return Optional.empty();
    }
  }

  /// Browsers take such a host for an IPv4 address, which may be short, octal or hexadecimal.
  private static boolean endsInNumber(String name) {
    int end = name.endsWith(".") ? name.length() - 1 : name.length();
    return NUMBER.matcher(name).region(name.lastIndexOf('.', end - 1) + 1, end).matches();
  }

  /// Each part is a byte, but for the last, which fills all that are left.
  private static Optional<String> ipv4(String name) {
    String[] parts =
        (name.endsWith(".") ? name.substring(0, name.length() - 1) : name).split("\\.", -1);
    if (parts.length > Integer.BYTES) {
      return Optional.empty();
    }
    long address = 0;
    for (int i = 0; i < parts.length; i++) {
      int bits = i < parts.length - 1 ? Byte.SIZE : Integer.SIZE - Byte.SIZE * i;
      Matcher part = IPV4_PART.matcher(parts[i]);
      if (!part.matches() || valueOf(part) >> bits != 0) {
        return Optional.empty();
      }
      address = address << bits | valueOf(part);
    }
    return Optional.of(Inet4Address.ofLiteral(Long.toString(address)).getHostAddress());
  }

  private static long valueOf(Matcher part) {
    if (part.group("hex") != null) {
      return Long.parseLong("0" + part.group("hex"), 16);
    }
    return part.group("octal") != null
        ? Long.parseLong("0" + part.group("octal"), 8)
        : Long.parseLong(part.group("decimal"));
  }

  /// Spring's parser spells an address rightly, but lets through some that OkHttp knows to be none.
  private static Optional<String> ipv6(String text) {
    try {
      return IPV6.matcher(text).matches() && HttpUrl.parse("http://" + text) != null
          ? Optional.ofNullable(
              UriComponentsBuilder.fromUriString(
                      "http://" + text, UriComponentsBuilder.ParserType.WHAT_WG)
                  .build()
                  .getHost())
          : Optional.empty();
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }
}
