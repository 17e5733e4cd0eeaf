package dev.waymark.e2e.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/// For each import, a file with a row for each odd value in each column.
final class OddFiles {

  /// A header and a valid row, in which `#` stands for the row's number.
  private static final Map<String, String> COLUMNS =
      Map.of(
          "/api/v1/queries/import",
          "query,count,date\nquery #,1,2026-01-01",
          "/api/v1/business/import",
          "id,name,description,latitude,longitude,type,status,address,phone,website,rating,ratingCount,openingHours,timeZone,country\n"
              + "#,Shop #,d,52.52,13.405,cafe,open,a,1,https://shop.example,4,2,24/7,UTC,DE",
          "/api/v1/links/import",
          "url,code,title,tags,visits,createdAt,expiresAt,maxVisits\nhttps://shop.example/#,odd-row-#,t,a,1,2026-01-01,2099-01-01,5",
          "/api/v1/documents/import",
          "url,title,text,lang,attributes\nhttps://shop.example/#,t,tent,en,{}",
          "/api/v1/events/import",
          "timestamp,client_id,event_name,session_id,page_location,page_title,page_referrer,source,medium,campaign,country,device_category,"
              + "engagement_time_msec,transaction_id,value,currency\n"
              + "2026-01-01T00:00:00Z,c#,purchase,1,https://shop.example/,t,https://news.example/,s,m,c,PE,mobile,1,T#,1,USD");

  private OddFiles() {}

  static Optional<String> forImport(String path) {
    return Optional.ofNullable(COLUMNS.get(path))
        .map(String::lines)
        .map(Stream::toList)
        .map(lines -> vary(lines.getFirst(), lines.getLast()));
  }

  private static String vary(String header, String valid) {
    var rows = new ArrayList<>(List.of(header));
    for (int column = 0; column < header.split(",", -1).length; column++) {
      for (String text : Oddities.TEXTS) {
        String[] cells = valid.replace("#", "" + rows.size()).split(",", -1);
        cells[column] = '"' + text.replace("\"", "\"\"") + '"';
        rows.add(String.join(",", cells));
      }
    }
    return String.join("\n", rows);
  }
}
