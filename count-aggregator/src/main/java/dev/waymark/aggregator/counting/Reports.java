package dev.waymark.aggregator.counting;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.QueryTopics;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/// How partitions tell each other what they hold of a site, whichever instances they run on: each
/// writes to one topic, which every instance keeps whole in a global store.
final class Reports {
  record Share(SiteId site, int partition) {}

  /// @param census is taken only while the site is over its capacity
  record Report(long size, Census census) {}

  private static final int MARK_BYTES = 3 * Long.BYTES;

  private static final Store<Share, Report> REPORTS =
      new Store<>(
          "reports",
          Store.serde(
              (share, out) -> out.putInt(share.site().value()).putInt(share.partition()),
              in -> new Share(new SiteId(in.getInt()), in.getInt())),
          Store.serde(
              report -> Long.BYTES + MARK_BYTES * report.census().marks().size(),
              Reports::write,
              Reports::read),
          false);

  static final Output<Share, Report> OUTPUT =
      new Output<>(QueryTopics.SIZES, REPORTS.keys(), REPORTS.values(), _ -> 0);

  private final ProcessorContext<Object, @Nullable Object> context;
  private final KeyValueStore<Share, Report> reports;

  Reports(ProcessorContext<Object, @Nullable Object> context) {
    this.context = context;
    reports = REPORTS.in(context);
  }

  static void addStoreTo(Topology topology) {
    topology.addGlobalStore(
        REPORTS.builder().withLoggingDisabled(),
        "incoming-reports",
        REPORTS.keys().deserializer(),
        REPORTS.values().deserializer(),
        QueryTopics.SIZES.name(),
        "report-keeper",
        () ->
            new ContextualProcessor<Share, Report, Void, Void>() {
              @Override
              public void process(Record<Share, Report> record) {
                REPORTS.in(context()).put(record.key(), record.value());
              }
            });
  }

  /// Null withdraws this partition's report.
  void send(SiteId site, @Nullable Report report) {
    OUTPUT.send(context, new Share(site, context.taskId().partition()), report);
  }

  /// The reports that have come through, this partition's own among them.
  Map<SiteId, List<Report>> bySite() {
    return Store.drain(reports.all(), Integer.MAX_VALUE).stream()
        .filter(entry -> entry.value != null) // Another thread may have withdrawn it meanwhile.
        .collect(
            Collectors.groupingBy(
                entry -> entry.key.site(),
                Collectors.mapping(entry -> entry.value, Collectors.toList())));
  }

  private static void write(Report report, ByteBuffer out) {
    out.putLong(report.size());
    for (Census.Mark mark : report.census().marks()) {
      out.putLong(mark.lowest().rank()).putLong(mark.lowest().tie()).putLong(mark.count());
    }
  }

  private static Report read(ByteBuffer in) {
    long size = in.getLong();
    var marks = new ArrayList<Census.Mark>();
    while (in.hasRemaining()) {
      marks.add(new Census.Mark(new Standing(in.getLong(), in.getLong()), in.getLong()));
    }
    return new Report(size, new Census(marks));
  }
}
