package dev.waymark.business.importing;

import dev.waymark.business.businesses.Actor;
import dev.waymark.business.businesses.DetailsForm;
import dev.waymark.common.places.published.Business;
import dev.waymark.common.places.published.Details;
import dev.waymark.common.web.requests.Fields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// Decides, row by row, which businesses a batch changes and which it adds. A row may match what an
/// earlier one added.
///
/// An id is its giver's own, so two contributors can both have a 1. Editors' ids are the site's,
/// and are called curated. An id reaches a business that has it from another giver only if the name
/// and the position agree too, or by its [alias][Aliases].
final class Matching {
  /// A business as the batch leaves it.
  static final class Entry {
    /// Null for a new one.
    final @Nullable Business before;

    final long owner;
    boolean curated;

    /// How many have matched it.
    int rows;

    @Nullable String externalId;
    Details details;

    Entry(Business before, long owner, boolean curated) {
      this.before = before;
      this.owner = owner;
      this.curated = curated;
      externalId = before.externalId();
      details = before.details();
    }

    Entry(long owner, Details details) {
      before = null;
      this.owner = owner;
      this.details = details;
    }

    boolean isChanged() {
      return before == null
          || !before.details().equals(details)
          || !Objects.equals(before.externalId(), externalId);
    }
  }

  private record Place(String name, double latitude, double longitude) {
    Place(Details details) {
      this(details.name(), details.latitude(), details.longitude());
    }
  }

  private final Actor importer;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, List<Entry>> byId = new HashMap<>();
  private final Map<Place, List<Entry>> byPlace = new HashMap<>();

  /// Begins with what is stored.
  ///
  /// @param candidates all that the importer may change and that a row could match, oldest first
  Matching(Actor importer, List<Entry> candidates) {
    this.importer = importer;
    entries.addAll(candidates);
    candidates.forEach(this::index);
  }

  /// Returns the business that the row adds or changes.
  Entry take(ImportedBusiness row) {
    Entry entry = matchById(row).or(() -> matchByPlace(row)).orElse(null);
    if (entry == null) {
      entry = new Entry(importer.user(), row.details());
      entries.add(entry);
    } else {
      entry.details = DetailsForm.change(entry.details, new Fields(row.stated()));
    }
    if (entry.externalId == null && row.externalId() != null && !isAliasOf(entry, row)) {
      entry.externalId = row.externalId();
      entry.curated = importer.isEditor();
    }
    entry.rows++;
    index(entry);
    return entry;
  }

  List<Entry> changed() {
    return entries.stream().filter(Entry::isChanged).toList();
  }

  private static boolean isAliasOf(Entry entry, ImportedBusiness row) {
    return entry.before != null
        && Aliases.of(entry.before, entry.owner, entry.curated).equals(row.externalId());
  }

  private Optional<Entry> matchById(ImportedBusiness row) {
    String id = row.externalId();
    if (id == null) {
      return Optional.empty();
    }
    return withId(id, entry -> isAt(entry, row))
        .or(() ->
            withId(
                id, entry -> entry.curated ? importer.isEditor() : entry.owner == importer.user()))
        .or(() -> withId(Aliases.unqualified(id), entry -> isAliasOf(entry, row)));
  }

  private Optional<Entry> withId(String id, Predicate<Entry> condition) {
    return byId.getOrDefault(id, List.of()).stream().filter(condition).findFirst();
  }

  /// Two ids are two businesses, wherever they are.
  private Optional<Entry> matchByPlace(ImportedBusiness row) {
    List<Entry> twins =
        byPlace.getOrDefault(new Place(row.details()), List.of()).stream()
            .filter(entry -> isAt(entry, row))
            .toList();
    return twins.stream()
        .filter(entry -> isAliasOf(entry, row))
        .findFirst()
        .or(() -> twins.stream().filter(entry -> entry.externalId == null).findFirst())
        .or(() -> twins.stream().filter(_ -> row.externalId() == null).findFirst());
  }

  private static boolean isAt(Entry entry, ImportedBusiness row) {
    return new Place(entry.details).equals(new Place(row.details()));
  }

  /// An entry that has moved stays listed where it was, too.
  private void index(Entry entry) {
    byPlace.computeIfAbsent(new Place(entry.details), _ -> new ArrayList<>(1)).add(entry);
    if (entry.externalId != null) {
      byId.computeIfAbsent(entry.externalId, _ -> new ArrayList<>(1)).add(entry);
    }
  }
}
