package dev.waymark.analytics.collecting;

import com.maxmind.db.CHMCache;
import com.maxmind.db.Reader;
import dev.waymark.common.web.roles.InRole;
import io.netty.util.NetUtil;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.stereotype.Component;

/// Finds an address's country in a MaxMind-format file, if the operator has given one.
@Component
@InRole("collect")
final class Countries implements AutoCloseable {
  /// @param countryDatabase such as GeoLite2 Country or DB-IP Lite; it is read at start
  @ConfigurationProperties("waymark.analytics")
  record Settings(@Nullable File countryDatabase) {}

  private final @Nullable Reader database;

  Countries(Settings settings) throws IOException {
    // In memory, since a lookup runs on an event loop, and the file may be overwritten by an
    // update.
    database =
        settings.countryDatabase == null
            ? null
            : new Reader(settings.countryDatabase, Reader.FileMode.MEMORY, new CHMCache());
  }

  /// Its code, or empty.
  String at(String address) {
    InetAddress parsed =
        database == null ? null : NetUtil.createInetAddressFromIpAddressString(address);
    if (database == null || parsed == null) {
      return "";
    }
    try {
      Map<?, ?> record = database.get(parsed, Map.class);
      return record != null
              && record.get("country") instanceof Map<?, ?> country
              && country.get("iso_code") instanceof String code
          ? code
          : "";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    if (database != null) {
      database.close();
    }
  }
}
