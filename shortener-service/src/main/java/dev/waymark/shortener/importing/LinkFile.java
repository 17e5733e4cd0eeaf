package dev.waymark.shortener.importing;

import dev.waymark.common.importing.ImportKind;
import dev.waymark.common.importing.file.Column;
import dev.waymark.common.importing.file.Row;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.requests.Value;
import dev.waymark.shortener.links.Address;
import dev.waymark.shortener.links.Content;
import dev.waymark.shortener.links.Link;
import dev.waymark.shortener.links.ShortCode;
import dev.waymark.shortener.links.ShortUrls;
import java.net.URL;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/// The columns of a file of links, under the names that Shlink, YOURLS, Dub and Bitly give them
/// too, and what they may hold.
final class LinkFile {
  static final String NAME = "links";

  private static final int BATCH_SIZE = 2_000;
  private static final int MAX_CUSTOM_URLS = 20;
  private static final long MAX_VISITS = 1_000_000_000_000_000L;

  static final Column CODE = Column.optional("code", "shortCode", "keyword");
  private static final Column DOMAIN = Column.optional("domain");
  private static final Column URL = Column.required("url", "longUrl", "Destination URL", "target");
  private static final Column TITLE = Column.optional("title");
  private static final Column TAGS = Column.optional("tags");
  private static final Column VISITS = Column.optional("visits", "clicks", "hits");
  private static final Column CREATED = Column.optional("createdAt", "Date created", "timestamp");
  private static final Column EXPIRES = Column.optional("expiresAt");
  private static final Column LIMIT = Column.optional("maxVisits");

  /// Gives the code and the domain where no column of their own does.
  private static final Column SHORT_URL =
      Column.optional("shortUrl", "Short link", "Bitlink", "Link", "source");

  /// In Bitly, further addresses of the same link, which are the ones on a domain of one's own.
  private static final Column CUSTOM_URLS =
      Column.optional("Custom Link", "Custom Links", "Custom Bitlink", "Custom Bitlinks");

  /// Bitly's clicks and scans together.
  private static final Column ENGAGEMENTS = Column.optional("engagements");

  /// The address from which a link was made in YOURLS. It is known, and not kept.
  private static final Column IP = Column.optional("ip");

  static final List<Column> EXPORTED =
      List.of(CODE, DOMAIN, URL, TITLE, TAGS, VISITS, CREATED, EXPIRES, LIMIT);

  private static final Pattern SHORT_URL_PARTS =
      Pattern.compile(
          "(?is)(?:https?://)?(?<host>[^/:]*)(?::\\d+)?(?:/(?<path>[^?#]*?)/?)?(?:[?#].*)?");

  private static final Pattern CONTROLS = Pattern.compile("\\p{Cc}+");

  private final Site site;
  private final ShortUrls urls;

  LinkFile(Site site, ShortUrls urls) {
    this.site = site;
    this.urls = urls;
  }

  /// A row is one link, or more if it has several addresses.
  ImportKind<List<ImportedLink>> kind() {
    return new ImportKind<>(
        NAME,
        ImportKind.Rows.REPLACE,
        Stream.concat(EXPORTED.stream(), Stream.of(SHORT_URL, CUSTOM_URLS, ENGAGEMENTS, IP))
            .toList(),
        this::read,
        BATCH_SIZE);
  }

  static List<@Nullable Object> rowOf(Link link) {
    Content content = link.content();
    String tags = String.join(Content.TAG_SEPARATOR, content.tags());
    return Arrays.<@Nullable Object>asList(
        link.address().code().encoded().replaceFirst("^/", "%2F"), // Or an import would drop it.
        link.address().domain(),
        content.url(),
        content.title(),
        content.tags().size() == 1 && tags.contains(",") ? tags + Content.TAG_SEPARATOR : tags,
        link.visits(),
        link.createdAt(),
        content.expiresAt(),
        content.maxVisits());
  }

  private List<ImportedLink> read(Row row) {
    long visits =
        Math.max(
            wholeNumber(row, VISITS, 0, MAX_VISITS), wholeNumber(row, ENGAGEMENTS, 0, MAX_VISITS));
    int limit = (int) wholeNumber(row, LIMIT, 1, Integer.MAX_VALUE);
    Instant createdAt = time(row, CREATED);
    Instant expiresAt = time(row, EXPIRES);
    var content =
        new Content(
            urls.destination(row.text(URL), reason -> row.reject(URL, reason)),
            title(row),
            tags(row),
            expiresAt,
            limit == 0 ? null : limit);
    var unplaced = new ImportedLink(null, Address.ANY_HOST, content, visits, createdAt);
    var links = new ArrayList<>(List.of(place(row, unplaced)));
    String[] customs = StringUtils.tokenizeToStringArray(row.text(CUSTOM_URLS), ",| \n");
    if (customs.length > MAX_CUSTOM_URLS) {
      row.reject(
          CUSTOM_URLS,
          "must be at most " + MAX_CUSTOM_URLS + " addresses; give the others a row of their own");
      return links;
    }
    for (String custom : customs) {
      links.add(
          placeAt(
              row,
              CUSTOM_URLS,
              custom,
              new ImportedLink(null, Address.ANY_HOST, content, 0, createdAt)));
    }
    return links;
  }

  private ImportedLink place(Row row, ImportedLink link) {
    String code = row.text(CODE).strip();
    String shortUrl = row.text(SHORT_URL).strip();
    if (!code.isEmpty()) {
      return link.at(code(row, CODE, code), domain(row));
    }
    if (!shortUrl.isEmpty()) {
      return placeAt(row, SHORT_URL, shortUrl, link);
    }
    if (link.content().hasLimits()) {
      row.reject(CODE, "is needed for a link with limits, or each import would make another");
    }
    return link.at(null, domain(row));
  }

  private ImportedLink placeAt(Row row, Column column, String shortUrl, ImportedLink link) {
    Matcher parts = SHORT_URL_PARTS.matcher(shortUrl);
    boolean matches = parts.matches();
    if (matches && StringUtils.hasLength(parts.group("path"))) {
      return link.at(
          code(row, column, parts.group("path")),
          row.text(DOMAIN).isBlank() ? domainIfListed(row, parts.group("host")) : domain(row));
    }
    if (matches && parts.group("host").contains(".")) {
      row.skip(column, "is a domain's front page, which cannot be a link");
    } else {
      row.reject(column, "has no code; write it like go.example/abc or /abc");
    }
    return link;
  }

  private static @Nullable ShortCode code(Row row, Column column, String encoded) {
    ShortCode code =
        ShortCode.of(
                ShortCode.decode(
                    encoded.startsWith("/") ? encoded.replaceAll("^/|/$", "") : encoded))
            .orElse(null);
    if (code == null) {
      row.reject(
          column,
          "must be a path of up to "
              + ShortCode.MAX_LENGTH
              + " characters, without control characters or a step that is . or ..");
    } else if (Address.needsPrefix(code)) {
      row.warn(
          column, "begins like a path of Waymark's own, so it is sure to answer only after /url/");
    }
    return code;
  }

  /// Shlink writes `DEFAULT` for the host that it runs on.
  private String domain(Row row) {
    String text = row.text(DOMAIN).strip();
    if (text.isEmpty() || text.equals("DEFAULT")) {
      return Address.ANY_HOST;
    }
    Optional<String> domain = Address.domainOf(text).filter(site.shortDomains()::contains);
    if (domain.isEmpty()) {
      row.reject(DOMAIN, "is not one of the site's shortDomains; add it there first");
    }
    return domain.orElse(Address.ANY_HOST);
  }

  /// Nobody can bring `bit.ly` along, so its links keep just their codes.
  private String domainIfListed(Row row, String host) {
    Optional<String> domain = Address.domainOf(host);
    if (domain.isPresent() && !site.shortDomains().contains(domain.get())) {
      row.remark(
          domain.get()
              + " is not one of the site's shortDomains, so its links are imported without a domain");
    }
    return domain.filter(site.shortDomains()::contains).orElse(Address.ANY_HOST);
  }

  private static @Nullable String title(Row row) {
    String title = row.text(TITLE).strip();
    if (title.codePointCount(0, title.length()) > Content.MAX_TITLE_LENGTH) {
      row.reject(TITLE, "is longer than " + Content.MAX_TITLE_LENGTH + " characters");
    }
    return title.isEmpty() ? null : title;
  }

  private static List<String> tags(Row row) {
    String text = CONTROLS.matcher(row.text(TAGS)).replaceAll(" ");
    List<String> tags =
        Stream.of(
                StringUtils.delimitedListToStringArray(
                    text, text.contains(Content.TAG_SEPARATOR) ? Content.TAG_SEPARATOR : ","))
            .map(String::strip)
            .filter(tag -> !tag.isEmpty())
            .distinct()
            .toList();
    if (tags.size() > Content.MAX_TAGS
        || tags.stream()
            .anyMatch(tag -> tag.codePointCount(0, tag.length()) > Content.MAX_TAG_LENGTH)) {
      row.reject(
          TAGS,
          "must be at most "
              + Content.MAX_TAGS
              + " tags of up to "
              + Content.MAX_TAG_LENGTH
              + " characters");
    }
    return tags;
  }

  /// 0 if it is absent.
  private static long wholeNumber(Row row, Column column, long min, long max) {
    if (row.text(column).isBlank()) {
      return 0;
    }
    double number = row.count(column, 0);
    if (number < min || number > max || number != Math.rint(number)) {
      row.reject(column, "must be a whole number from " + min + " to " + max);
    }
    return (long) number;
  }

  private @Nullable Instant time(Row row, Column column) {
    Instant time = row.instant(column, site.timeZone());
    if (time != null && !Value.isInUsualYears(time)) {
      row.reject(column, "must be in the years 1970 to 9999");
    }
    return time == null ? null : time.truncatedTo(ChronoUnit.MILLIS);
  }
}
