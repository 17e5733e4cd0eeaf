package dev.waymark.common.typeahead.records;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.text.Query;
import java.nio.ByteBuffer;

/// One query of one site: the key of its score.
public record SiteQuery(SiteId site, Query query) {
  public static SiteQuery decode(byte[] bytes) {
    var site = new SiteId(ByteBuffer.wrap(bytes).getInt());
    return new SiteQuery(site, Query.stored(bytes, Integer.BYTES, bytes.length - Integer.BYTES));
  }

  public byte[] encode() {
    byte[] text = query.utf8();
    return ByteBuffer.allocate(Integer.BYTES + text.length).putInt(site.value()).put(text).array();
  }
}
