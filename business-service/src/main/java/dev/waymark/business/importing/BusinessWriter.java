package dev.waymark.business.importing;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.waymark.business.businesses.Actor;
import dev.waymark.common.cache.Outbox;
import dev.waymark.common.database.AdvisoryLock;
import dev.waymark.common.database.Columns;
import dev.waymark.common.importing.file.Numbered;
import dev.waymark.common.places.geometry.Geohash;
import dev.waymark.common.places.published.Business;
import dev.waymark.common.places.published.Details;
import dev.waymark.common.places.published.PlaceKeys;
import dev.waymark.common.site.SiteId;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/// Stores a batch of imported rows in one transaction, with a statement for all of them where JPA
/// would send one for each.
@Component
final class BusinessWriter {
  private record Written(
      @Nullable Long id,
      @Nullable String externalId,
      boolean curated,
      String geohash,
      @JsonUnwrapped Details details) {}

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;
  private final Outbox outbox;
  private final Clock clock;

  BusinessWriter(JdbcClient jdbc, TransactionTemplate transaction, Outbox outbox, Clock clock) {
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.outbox = outbox;
    this.clock = clock;
  }

  Instant now() {
    return Columns.now(clock).toInstant();
  }

  /// Returns the lines that match a business which has been written since the import began.
  List<Long> write(Actor importer, List<Numbered<ImportedBusiness>> rows, Instant began) {
    return transaction.execute(_ -> {
      // Or two imports at once could both add the same business.
      AdvisoryLock.brief("business import " + importer.site().value()).take(jdbc);
      var matching =
          new Matching(importer, candidates(importer, rows.stream().map(Numbered::value).toList()));
      var repeats = new ArrayList<Long>();
      for (Numbered<ImportedBusiness> row : rows) {
        Matching.Entry entry = matching.take(row.value());
        if (entry.rows > 1 || (entry.before != null && !entry.before.updatedAt().isBefore(began))) {
          repeats.add(row.line());
        }
      }
      List<Matching.Entry> changed = matching.changed();
      upsert(importer, changed);
      outbox.changed(
          changed.stream().flatMap(entry -> cacheKeys(importer.site(), entry)).distinct().toList());
      return repeats;
    });
  }

  /// Those that a row names by an id, and for each row one more [twin][Matching]. Each place has a
  /// spare, for when one is deleted while this waits for its lock.
  ///
  /// `offset 0` and `+ 0` hold the planner to one index lookup a row. Its statistics know nothing
  /// of the rows that this very import has added, and it would read through the whole site.
  private List<Matching.Entry> candidates(Actor importer, List<ImportedBusiness> rows) {
    List<String> ids =
        rows.stream().map(ImportedBusiness::externalId).filter(Objects::nonNull).toList();
    return jdbc.sql(
            """
            with named as materialized (
              select id from unnest(:ids) stated (external_id), lateral (
                select id from business where external_id = stated.external_id and site_id + 0 = :site offset 0) by_id
              union all
              select unnest(:aliased)),
            stated as (
              select *, count(*) as times from unnest(:latitudes, :longitudes, :names) place (latitude, longitude, name)
              group by latitude, longitude, name)
            select * from business where id = any(array(
              select id from named
              union all
              select id from stated, lateral (
                select id from business
                where latitude = stated.latitude and longitude = stated.longitude and hashtext(name) = hashtext(stated.name)
                  and name = stated.name and site_id + 0 = :site and (:editor or owner_id + 0 = :user)
                  and id not in (select id from named)
                order by external_id is not null, id limit stated.times + 1) by_place))
            and site_id + 0 = :site and (:editor or owner_id + 0 = :user)
            order by id for update
            """)
        .param(
            "ids",
            ids.stream()
                .flatMap(id -> Stream.of(id, Aliases.unqualified(id)))
                .distinct()
                .toArray(String[]::new))
        .param(
            "aliased", ids.stream().flatMapToLong(id -> Aliases.businessIn(id).stream()).toArray())
        .param("latitudes", rows.stream().mapToDouble(row -> row.details().latitude()).toArray())
        .param("longitudes", rows.stream().mapToDouble(row -> row.details().longitude()).toArray())
        .param("names", rows.stream().map(row -> row.details().name()).toArray(String[]::new))
        .param("site", importer.site().value())
        .param("editor", importer.isEditor())
        .param("user", importer.user())
        .query((row, _) ->
            new Matching.Entry(
                Business.read(row), row.getLong("owner_id"), row.getBoolean("curated")))
        .list();
  }

  private void upsert(Actor importer, List<Matching.Entry> entries) {
    List<Written> rows =
        entries.stream()
            .map(entry ->
                new Written(
                    entry.before == null ? null : entry.before.id(),
                    entry.externalId,
                    entry.curated,
                    Geohash.of(entry.details.position(), Geohash.FINEST).text(),
                    entry.details))
            .toList();
    jdbc.sql(
            """
            insert into business (
              id, site_id, owner_id, curated, version, created_at, updated_at, external_id, geohash, name, description, latitude, longitude,
              type, status, address, phone, website, rating, rating_count, opening_hours, time_zone, country)
            select coalesce(id, nextval('business_id')), :site, :user, curated, 0, :now::timestamptz, :now::timestamptz, "externalId", geohash,
              name, description, latitude, longitude, type, upper(status), address, phone, website, rating, "ratingCount", "openingHours", "timeZone", country
            from json_to_recordset(:rows::json) as imported (
              id bigint, "externalId" text, curated boolean, geohash text, name text, description text, latitude float8, longitude float8, type text, status text,
              address text, phone text, website text, rating float8, "ratingCount" integer, "openingHours" text, "timeZone" text, country text)
            on conflict (id) do update
            set (version, updated_at, external_id, curated, geohash, name, description, latitude, longitude,
                 type, status, address, phone, website, rating, rating_count, opening_hours, time_zone, country)
              = (business.version + 1, excluded.updated_at, excluded.external_id, excluded.curated, excluded.geohash, excluded.name, excluded.description,
                 excluded.latitude, excluded.longitude, excluded.type, excluded.status, excluded.address, excluded.phone, excluded.website,
                 excluded.rating, excluded.rating_count, excluded.opening_hours, excluded.time_zone, excluded.country)
            """)
        .param("rows", JsonMapper.shared().writeValueAsString(rows))
        .param("site", importer.site().value())
        .param("user", importer.user())
        .param("now", now().toString())
        .update();
  }

  /// A new business is in no cache under its own id.
  private static Stream<String> cacheKeys(SiteId site, Matching.Entry entry) {
    Stream<String> cells = PlaceKeys.ofCellsAt(site, entry.details.position());
    return entry.before == null ? cells : Stream.concat(cells, PlaceKeys.of(site, entry.before));
  }
}
