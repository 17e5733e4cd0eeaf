package dev.waymark.analytics.intake;

import dev.waymark.analytics.duckdb.Engine;
import dev.waymark.analytics.duckdb.Engines;
import dev.waymark.analytics.store.EventFiles;
import dev.waymark.analytics.store.Inbox;
import dev.waymark.common.web.roles.InRole;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;

/// Opens a [Delivery].
@Component
@InRole("build")
public final class Deliveries {
  private final Engine engine;
  private final EventFiles files;
  private final Inbox inbox;

  Deliveries(@Qualifier(Engines.WRITING) Engine engine, EventFiles files, Inbox inbox) {
    this.engine = engine;
    this.files = files;
    this.inbox = inbox;
  }

  public Delivery open() {
    return new Delivery(engine.open(), files, inbox);
  }
}
