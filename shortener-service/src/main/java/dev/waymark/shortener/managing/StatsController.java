package dev.waymark.shortener.managing;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.shortener.links.Link;
import dev.waymark.shortener.visits.Stats;
import dev.waymark.shortener.visits.VisitCounts;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@InRole("create")
class StatsController {
  private static final LocalDate LAST_DAY = LocalDate.of(9999, 12, 31);

  private final Ownership ownership;
  private final VisitCounts counts;

  StatsController(Ownership ownership, VisitCounts counts) {
    this.ownership = ownership;
    this.counts = counts;
  }

  /// @param visits all that the link has had, those that were imported too
  record Answer(long visits, @JsonUnwrapped Stats counted) {}

  @GetMapping("/api/v1/links/{code}/stats")
  @Requires(Role.MEMBER)
  Answer stats(
      Access access,
      @PathVariable String code,
      @RequestParam @Nullable String domain,
      @RequestParam @Nullable String from,
      @RequestParam @Nullable String to) {
    LocalDate first = dayOf("from", from, LocalDate.EPOCH);
    LocalDate last = dayOf("to", to, LAST_DAY);
    if (last.isBefore(first)) {
      throw new InvalidInputException("to", "must not be before from");
    }
    Link link = ownership.readable(access, code, domain);
    return new Answer(link.visits(), counts.of(link.address().site(), link.id(), first, last));
  }

  private static LocalDate dayOf(String name, @Nullable String text, LocalDate ifAbsent) {
    try {
      LocalDate day = text == null || text.isEmpty() ? ifAbsent : LocalDate.parse(text);
      if (day.isBefore(LocalDate.EPOCH) || day.isAfter(LAST_DAY)) {
        throw new InvalidInputException(name, "must be in the years 1970 to 9999");
      }
      return day;
    } catch (DateTimeParseException _) {
      throw new InvalidInputException(name, "must be a date like 2027-01-31");
    }
  }
}
