package dev.waymark.common.typeahead.records;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.testing.Fuzz;
import dev.waymark.common.typeahead.text.Query;
import java.nio.BufferUnderflowException;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class CommandCodecFuzzTest {
  @Test
  void aDamagedCommandIsReadOrRefused() {
    var site = new SiteId(7);
    Fuzz.ofBytes(
            CommandCodec.encode(
                new Command.Search(site, Query.of("tent pegs"), 12, true, Instant.EPOCH, 1)),
            CommandCodec.encode(new Command.Delete(site, Query.of("café"))),
            CommandCodec.encode(new Command.Unseed(site, Query.of("stove"), 0.1)))
        .refusingWith(BufferUnderflowException.class)
        .refusingWith(IllegalArgumentException.class)
        .check(bytes -> CommandCodec.decode(Fuzz.bytesOf(bytes)) != null);
  }
}
