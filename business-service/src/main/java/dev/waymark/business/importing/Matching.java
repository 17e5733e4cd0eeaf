package dev.waymark.business.importing;

import static java.util.Objects.requireNonNull;

import dev.waymark.business.businesses.Actor;
import dev.waymark.business.businesses.DetailsForm;
import dev.waymark.common.places.published.Business;
import dev.waymark.common.places.published.Details;
import dev.waymark.common.web.requests.Fields;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/// Decides, row by row, which businesses a batch changes and which it adds. A row may match what an
/// earlier one added.
///
/// An id is its giver's own, so two contributors can both have a 1. Editors' ids are the site's,
/// and are called curated. An id reaches a business that has it from another giver only if the name
/// and the position agree too, or by its [alias][Aliases].
///
/// Businesses with one name and position are **twins**. A row that matches by those can only get
/// the first of them: the oldest without an id, or else the oldest. So it costs the logarithm of
/// their number, and `n` rows need no more than the first `n` of those that no row names.
final class Matching {
  /// A business as the batch leaves it.
  static final class Entry {
    /// Null for a new one.
    final @Nullable Business before;

    final long owner;
    boolean curated;

    /// Its place among the entries, the oldest first.
    private int number;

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

  private static final Comparator<Entry> TWINS =
      Comparator.<Entry, Boolean>comparing(entry -> entry.externalId != null)
          .thenComparingInt(entry -> entry.number);

  private final Actor importer;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, List<Entry>> byId = new HashMap<>();
  private final Map<String, Entry> byAlias = new HashMap<>();
  private final Map<Place, SortedSet<Entry>> byPlace = new HashMap<>();

  /// Begins with what is stored.
  ///
  /// @param candidates all that the importer may change and that a row could match, oldest first
  Matching(Actor importer, List<Entry> candidates) {
    this.importer = importer;
    for (Entry entry : candidates) {
      add(entry);
      twinsAt(entry.details).add(entry);
      byAlias.putIfAbsent(
          Aliases.of(requireNonNull(entry.before), entry.owner, entry.curated), entry);
      if (entry.externalId != null) {
        withId(entry.externalId).add(entry);
      }
    }
  }

  /// Returns the business that the row adds or changes.
  Entry take(ImportedBusiness row) {
    Entry entry = matchById(row).or(() -> matchByPlace(row)).orElse(null);
    if (entry == null) {
      entry = new Entry(importer.user(), row.details());
      add(entry);
    } else {
      twinsAt(entry.details).remove(entry);
      entry.details = DetailsForm.change(entry.details, new Fields(row.stated()));
    }
    String id = row.externalId();
    if (entry.externalId == null && id != null && !entry.equals(byAlias.get(id))) {
      entry.externalId = id;
      entry.curated = importer.isEditor();
      withId(id).add(entry);
    }
    entry.rows++;
    twinsAt(entry.details).add(entry);
    return entry;
  }

  List<Entry> changed() {
    return entries.stream().filter(Entry::isChanged).toList();
  }

  private Optional<Entry> matchById(ImportedBusiness row) {
    String id = row.externalId();
    if (id == null) {
      return Optional.empty();
    }
    List<Entry> holders = withId(id);
    return holders.stream()
        .filter(entry -> isAt(entry, row))
        .findFirst()
        .or(() -> holders.stream().filter(this::hasImportersId).findFirst())
        .or(() ->
            Optional.ofNullable(byAlias.get(id))
                .filter(entry -> Aliases.businessIn(id).isEmpty() || isAt(entry, row)));
  }

  /// Two ids are two businesses, wherever they are.
  private Optional<Entry> matchByPlace(ImportedBusiness row) {
    return twinsAt(row.details()).stream()
        .findFirst()
        .filter(first -> first.externalId == null || row.externalId() == null);
  }

  private boolean hasImportersId(Entry entry) {
    return entry.curated ? importer.isEditor() : entry.owner == importer.user();
  }

  private static boolean isAt(Entry entry, ImportedBusiness row) {
    return new Place(entry.details).equals(new Place(row.details()));
  }

  private void add(Entry entry) {
    entry.number = entries.size();
    entries.add(entry);
  }

  private List<Entry> withId(String id) {
    return byId.computeIfAbsent(id, _ -> new ArrayList<>(1));
  }

  private SortedSet<Entry> twinsAt(Details details) {
    return byPlace.computeIfAbsent(new Place(details), _ -> new TreeSet<>(TWINS));
  }
}
