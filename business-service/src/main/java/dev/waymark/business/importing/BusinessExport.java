package dev.waymark.business.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.paging.Paged;
import dev.waymark.common.places.published.Business;
import dev.waymark.common.site.SiteId;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// Reads a site's businesses in the form that an import reads.
@Component
final class BusinessExport {
  private static final int PAGE_SIZE = 2_000;

  private final JdbcClient jdbc;

  BusinessExport(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /// @param owner null for everyone's
  Stream<Business> all(SiteId site, @Nullable Long owner) {
    return Paged.stream(after -> pageAfter(site, owner, after), Business::id);
  }

  /// Each row has an id by which the exporter's import would find that business and no other.
  private List<Business> pageAfter(SiteId site, @Nullable Long owner, long id) {
    return jdbc.sql(
            """
            select *, case when external_id is null
              then exists (
                select from business other
                where latitude = business.latitude and longitude = business.longitude and hashtext(name) = hashtext(business.name)
                  and name = business.name and site_id + 0 = :site and id <> business.id offset 0)
              else curated <> (:owner::bigint is null) end as ambiguous
            from business
            where site_id = :site and id > :after and (:owner::bigint is null or owner_id = :owner)
            order by id limit :size
            """)
        .param("site", site.value())
        .param("owner", owner)
        .param("after", id)
        .param("size", PAGE_SIZE)
        .query((row, _) -> {
          Business stored = Business.read(row);
          return row.getBoolean("ambiguous")
              ? new Business(
                  stored.id(),
                  Aliases.of(stored, row.getLong("owner_id"), row.getBoolean("curated")),
                  stored.details(),
                  stored.createdAt(),
                  stored.updatedAt())
              : stored;
        })
        .list();
  }

  /// A feature to a line. Each has every column, so that an import of the file can clear any.
  static void writeFeatures(Stream<Business> businesses, OutputStream target) throws IOException {
    target.write("{\"type\":\"FeatureCollection\",\"features\":[".getBytes(UTF_8));
    String separator = "\n";
    for (Iterator<Business> each = businesses.iterator(); each.hasNext(); separator = ",\n") {
      Business business = each.next();
      ObjectNode feature = JsonMapper.shared().createObjectNode().put("type", "Feature");
      feature
          .putObject("geometry")
          .put("type", "Point")
          .putArray("coordinates")
          .add(business.details().longitude())
          .add(business.details().latitude());
      ObjectNode properties = feature.putObject("properties");
      Iterator<@Nullable Object> values = BusinessFile.rowOf(business).iterator();
      BusinessFile.COLUMNS.forEach(column -> properties.putPOJO(column.name(), values.next()));
      properties.remove(List.of("latitude", "longitude"));
      target.write((separator + JsonMapper.shared().writeValueAsString(feature)).getBytes(UTF_8));
    }
    target.write("\n]}\n".getBytes(UTF_8));
  }
}
