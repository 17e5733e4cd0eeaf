package dev.waymark.shortener.redirecting;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.cache.Source;
import dev.waymark.common.cache.TieredCache;
import dev.waymark.common.cache.TieredCaches;
import dev.waymark.common.database.Columns;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.shortener.links.Link;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.simple.JdbcClient;

/// The cache of links. Its key is a code, and its value all links that have it, on whatever domain:
/// so one hit also shows that no link on the visitor's domain comes before the one found.
@Configuration(proxyBeanMethods = false)
@InRole("redirect")
class Targets {
  private static final int FIXED_BYTES = 2 * Long.BYTES + 3 * Integer.BYTES + 1;
  private static final int HEAP_OVERHEAD_BYTES = 112;

  @Bean
  TieredCache<List<Target>> linkCache(TieredCaches caches, JdbcClient jdbc) {
    return caches.of(
        new Source<>(
            Link.CACHE,
            codes -> load(jdbc, codes),
            Duration.ofSeconds(3),
            "v1",
            Targets::encode,
            Targets::decode,
            targets -> sizeOf(targets, HEAP_OVERHEAD_BYTES)));
  }

  private static Map<String, List<Target>> load(JdbcClient jdbc, Set<String> codes) {
    var found = new HashMap<String, List<Target>>();
    jdbc.sql(
            """
            select code, id, site_id, domain, case when max_visits is null or used_visits < max_visits then url end as url,
                   expires_at, max_visits is not null as limited
            from link where code = any(?)
            """)
        .param(codes.toArray(String[]::new))
        .query(row -> {
          Instant expiry = Columns.instantOrNull(row, "expires_at");
          found
              .computeIfAbsent(row.getString("code"), _ -> new ArrayList<>())
              .add(
                  new Target(
                      row.getLong("id"),
                      row.getInt("site_id"),
                      row.getString("domain").intern(),
                      row.getString("url"),
                      expiry == null ? Target.NEVER : expiry.toEpochMilli(),
                      row.getBoolean("limited")));
        });
    found.replaceAll((_, targets) -> List.copyOf(targets));
    return found;
  }

  static byte[] encode(List<Target> targets) {
    ByteBuffer out = ByteBuffer.allocate(sizeOf(targets, FIXED_BYTES));
    for (Target target : targets) {
      out.putLong(target.id()).putInt(target.site());
      put(out, target.domain());
      put(out, requireNonNullElse(target.url(), ""));
      out.putLong(target.expiresAtMillis()).put((byte) (target.limited() ? 1 : 0));
    }
    return out.array();
  }

  static List<Target> decode(ByteBuffer in) {
    var targets = new ArrayList<Target>();
    while (in.hasRemaining()) {
      long id = in.getLong();
      int site = in.getInt();
      String domain = text(in).intern();
      String url = text(in);
      targets.add(
          new Target(id, site, domain, url.isEmpty() ? null : url, in.getLong(), in.get() == 1));
    }
    return List.copyOf(targets);
  }

  private static int sizeOf(List<Target> targets, int overhead) {
    return targets.stream()
        .mapToInt(target ->
            overhead + target.domain().length() + requireNonNullElse(target.url(), "").length())
        .sum();
  }

  private static void put(ByteBuffer out, String ascii) {
    out.putInt(ascii.length()).put(ascii.getBytes(US_ASCII));
  }

  private static String text(ByteBuffer in) {
    var bytes = new byte[in.getInt()];
    in.get(bytes);
    return new String(bytes, US_ASCII);
  }
}
