package dev.waymark.common.typeahead.records;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.Command.Delete;
import dev.waymark.common.typeahead.records.Command.Import;
import dev.waymark.common.typeahead.records.Command.Search;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;

/// A command's bytes: its kind, its site, then its fields in order, all big-endian.
public final class CommandCodec {
  private static final byte SEARCH = 1;
  private static final byte IMPORT = 2;
  private static final byte DELETE = 3;
  private static final byte PURGE = 4;
  private static final byte COVER = 5;
  private static final byte SEED = 6;
  private static final byte UNSEED = 7;
  private static final byte RESUME = 8;

  private CommandCodec() {}

  public static byte[] encode(Command command) {
    int rows = command instanceof Import batch ? batch.rows().size() : 1;
    ByteBuffer out = ByteBuffer.allocate(32 + rows * (32 + Query.MAX_BYTES));
    switch (command) {
      case Search search -> {
        search.query().writeTo(out.put(SEARCH).putInt(search.site().value()));
        out.putLong(search.client())
            .put((byte) (search.anonymous() ? 1 : 0))
            .putLong(search.time().toEpochMilli())
            .putDouble(search.weight());
      }
      case Import(SiteId site, UUID id, List<Import.Row> batch) -> {
        out.put(IMPORT).putInt(site.value());
        out.putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits());
        for (Import.Row row : batch) {
          row.score().writeTo(row.query().writeTo(out.putLong(row.number())));
        }
      }
      case Command.Cover(SiteId site, int day) -> out.put(COVER).putInt(site.value()).putInt(day);
      case Command.Seed(SiteId site, Query query, Score score) ->
          score.writeTo(query.writeTo(out.put(SEED).putInt(site.value())));
      case Command.Unseed(SiteId site, Query query, double count) ->
          query.writeTo(out.put(UNSEED).putInt(site.value())).putDouble(count);
      case Command.Purge(SiteId site) -> out.put(PURGE).putInt(site.value());
      case Command.Resume(SiteId site) -> out.put(RESUME).putInt(site.value());
      case Delete(SiteId site, Query query) -> query.writeTo(out.put(DELETE).putInt(site.value()));
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  public static Command decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    byte kind = in.get();
    var site = new SiteId(in.getInt());
    return switch (kind) {
      case SEARCH ->
          new Search(
              site,
              Query.readFrom(in),
              in.getLong(),
              in.get() == 1,
              Instant.ofEpochMilli(in.getLong()),
              in.getDouble());
      case IMPORT -> new Import(site, new UUID(in.getLong(), in.getLong()), getRows(in));
      case COVER -> new Command.Cover(site, in.getInt());
      case SEED -> new Command.Seed(site, Query.readFrom(in), Score.readFrom(in));
      case UNSEED -> new Command.Unseed(site, Query.readFrom(in), in.getDouble());
      case PURGE -> new Command.Purge(site);
      case RESUME -> new Command.Resume(site);
      case DELETE -> new Delete(site, Query.readFrom(in));
      default -> throw new IllegalArgumentException("Unknown kind of command: " + kind);
    };
  }

  private static List<Import.Row> getRows(ByteBuffer in) {
    var rows = new ArrayList<Import.Row>();
    while (in.hasRemaining()) {
      rows.add(new Import.Row(in.getLong(), Query.readFrom(in), Score.readFrom(in)));
    }
    return rows;
  }
}
