package dev.waymark.analytics.intake;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.waymark.analytics.attribution.Attribution;
import dev.waymark.analytics.attribution.PageUrl;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.analytics.events.Event;
import dev.waymark.analytics.events.Field;
import dev.waymark.analytics.store.EventFiles;
import dev.waymark.analytics.store.Inbox;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Site;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;

/// Events on their way into the inbox. They are written to draft files as they are added, and none
/// counts until [#commit], which belongs in the transaction that records where they came from.
public final class Delivery implements AutoCloseable {
  /// An event's id is its file's, and then this many bits for its place in the order of arrival.
  private static final int PLACE_BITS = 20;

  private static final int MAX_ROWS = 250_000;
  private static final long MAX_CHARACTERS = 64_000_000;

  private static final String COLUMNS =
      """
      site integer, day integer, micros bigint, client_key bigint, session_key bigint, hour varchar, host varchar, path varchar,
      entry_source varchar, entry_medium varchar, entry_campaign varchar, entry_channel varchar,
      """
          + Field.ALL.stream().map(field -> field.column() + " varchar").collect(joining(", "));

  private static final List<String> HOURS =
      IntStream.range(0, 24).mapToObj(hour -> String.format(Locale.ROOT, "%02d", hour)).toList();

  private record Draft(SiteId site, long file, Map<Integer, Long> eventsByDay) {}

  private final Workspace workspace;
  private final EventFiles files;
  private final Inbox inbox;
  private final Map<SiteId, Set<String>> ownHosts = new HashMap<>();
  private final Map<SiteId, Map<Integer, Long>> staged = new HashMap<>();
  private final List<Draft> drafts = new ArrayList<>();
  private DuckDBAppender table;
  private int rows;
  private long characters;

  Delivery(Workspace workspace, EventFiles files, Inbox inbox) {
    this.workspace = workspace;
    this.files = files;
    this.inbox = inbox;
    table = workspace.newTable("staged", COLUMNS);
  }

  public void add(Site site, Event event) {
    workspace.run(_ -> append(site, event));
    if (++rows == MAX_ROWS || characters > MAX_CHARACTERS) {
      write();
    }
  }

  /// Writes what has not been written yet. [#commit] does so too, within its transaction.
  public void write() {
    workspace.run(_ -> table.close());
    staged.forEach((site, eventsByDay) -> {
      long file = files.draft(site);
      Path content =
          workspace
              .writeParquet(
                  "select %d + rowid - (select min(rowid) from staged) as id, * exclude (site) from staged where site = %d "
                      .formatted(file << PLACE_BITS, site.value()),
                  "order by day, client_key")
              .file();
      files.put(site, file, content);
      boolean _ = content.toFile().delete();
      drafts.add(new Draft(site, file, eventsByDay));
    });
    staged.clear();
    rows = 0;
    characters = 0;
    table = workspace.newTable("staged", COLUMNS);
  }

  public void commit() {
    write();
    drafts.forEach(draft -> inbox.add(draft.site, draft.file, draft.eventsByDay));
  }

  /// In place of [#commit], has what was written deleted soon.
  public void discard() {
    files.retire(drafts.stream().map(Draft::file).toList());
  }

  private void append(Site site, Event event) throws SQLException {
    LocalDateTime time = LocalDateTime.ofInstant(Event.instantOf(event.micros()), site.timeZone());
    int day = (int) time.toLocalDate().toEpochDay();
    long client = Event.keyOfClient(site.id(), event.get(Field.CLIENT_ID));
    String session = event.get(Field.SESSION_ID);
    PageUrl page = PageUrl.of(event.get(Field.PAGE_LOCATION));
    Attribution entry =
        Attribution.of(event, page, ownHosts.computeIfAbsent(site.id(), _ -> hostsOf(site)));

    table.beginRow().append(site.id().value()).append(day).append(event.micros()).append(client);
    table.append(session.isEmpty() ? null : Long.valueOf(Event.keyOfSession(client, session)));
    table.append(HOURS.get(time.getHour()));
    append(page.host());
    append(page.path());
    table
        .append(entry.source())
        .append(entry.medium())
        .append(entry.campaign())
        .append(entry.channel());
    for (Field field : Field.ALL) {
      append(field == Field.CURRENCY ? currencyOf(event, site) : event.get(field));
    }
    table.endRow();
    staged.computeIfAbsent(site.id(), _ -> new TreeMap<>()).merge(day, 1L, Long::sum);
  }

  private void append(String text) throws SQLException {
    characters += text.length();
    if (text.isEmpty()) {
      table.appendNull();
    } else {
      table.append(text);
    }
  }

  /// An amount without a currency is in the site's, and stays so if the site takes another.
  private static String currencyOf(Event event, Site site) {
    boolean hasAmount =
        event.fields().containsKey(Field.VALUE) || event.fields().containsKey(Field.ITEMS);
    return event.fields().getOrDefault(Field.CURRENCY, hasAmount ? site.property().currency() : "");
  }

  private static Set<String> hostsOf(Site site) {
    return Stream.concat(site.origins().stream(), site.shortDomains().stream())
        .map(Attribution::hostOf)
        .collect(toSet());
  }

  @Override
  public void close() {
    workspace.close();
  }
}
