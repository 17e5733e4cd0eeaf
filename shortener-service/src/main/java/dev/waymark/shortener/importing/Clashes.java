package dev.waymark.shortener.importing;

import dev.waymark.common.importing.file.Numbered;
import dev.waymark.common.importing.file.Refusals;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.shortener.links.ShortCode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/// Finds the rows of a file whose code leads elsewhere, in the store or on an earlier line. The
/// file's codes are kept in a temporary table, so that its size costs no memory here.
@Component
@InRole("create")
final class Clashes {
  private record Claim(long line, ShortCode code, String domain, String url) {}

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;

  Clashes(JdbcClient jdbc, TransactionTemplate transaction) {
    this.jdbc = jdbc;
    this.transaction = transaction;
  }

  void find(
      Importer importer, Stream<List<Numbered<List<ImportedLink>>>> batches, Refusals refusals) {
    transaction.executeWithoutResult(_ -> {
      jdbc.sql(
              """
              create temporary table claimed (code text collate "C", domain text collate "C", line bigint, url bigint, primary key (code, domain))
              on commit drop
              """)
          .update();
      batches.forEach(batch -> check(importer, batch, refusals));
    });
  }

  private void check(
      Importer importer, List<Numbered<List<ImportedLink>>> batch, Refusals refusals) {
    var claims = new ArrayList<Claim>();
    for (var row : batch) {
      for (ImportedLink link : row.value()) {
        if (link.code() != null) {
          claims.add(new Claim(row.line(), link.code(), link.domain(), link.content().url()));
        }
      }
    }
    jdbc.sql(
            """
            with claim as (
              select * from json_to_recordset(:claims::json) as claim (line bigint, code text collate "C", domain text collate "C", url text)),
            first as (
              insert into claimed
              select distinct on (code, domain) code, domain, line, hashtextextended(url, 0) from claim order by code, domain, line
              on conflict (code, domain) do update set line = claimed.line
              returning *),
            judged as (
              select claim.line, claim.code,
                case
                  when link.id is null or (link.site_id = 0 and :admin) then
                    case when first.url <> hashtextextended(claim.url, 0) then 'leads elsewhere on line ' || first.line end
                  when link.site_id = 0 then 'belonged to a site that was deleted; only an admin''s import can use it again'
                  when link.site_id <> :site then 'is taken by another site'
                  when link.url is null then 'has been deleted, and is never used again'
                  when link.url <> claim.url then 'already leads elsewhere'
                end as fault
              from claim
              join first using (code, domain)
              left join link on link.code = claim.code and link.domain = claim.domain and (claim.domain = '' or link.site_id = :site))
            select * from judged where fault is not null
            """)
        .param("claims", JsonMapper.shared().writeValueAsString(claims))
        .param("site", importer.site().value())
        .param("admin", importer.isAdmin())
        .query(row -> {
          refusals.add(
              row.getLong("line"), LinkFile.CODE, row.getString("code"), row.getString("fault"));
        });
  }
}
