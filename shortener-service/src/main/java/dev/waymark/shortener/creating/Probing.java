package dev.waymark.shortener.creating;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.waymark.common.hashing.KeyedHash;
import dev.waymark.common.web.identity.Secrets;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.shortener.links.Address;
import dev.waymark.shortener.links.Link;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/// Finds drafts their places by open addressing, with no coordinator.
///
/// A draft walks its sequence of [Codes] until it meets a free address, which it claims, or its own
/// earlier link. No address is ever freed, so whoever walks the same sequence later, or at the same
/// time on another instance, ends at the same link. The sequence is thus also the index from URL to
/// code. With a million links, one new URL in 200 million needs a second step.
///
/// Each deletion of a URL's link does lengthen its walk by one, so the addresses are read in
/// windows that double. All drafts of a call share each round trip.
@Component
@InRole("create")
public final class Probing {
  private static final int MAX_WINDOW = 256;

  private static final class Walk {
    final Draft draft;
    final IntFunction<Address> sequence;
    int step;
    @Nullable Placement end;

    Walk(Draft draft, IntFunction<Address> sequence) {
      this.draft = draft;
      this.sequence = sequence;
    }

    Stream<Address> ahead(int window) {
      return IntStream.range(step, step + window).mapToObj(sequence);
    }
  }

  private final Codes codes;
  private final Slots slots;

  @Autowired
  Probing(Secrets secrets, Slots slots) {
    this(new Codes(new KeyedHash(secrets.hashKey())::longOf), slots);
  }

  Probing(Codes codes, Slots slots) {
    this.codes = codes;
    this.slots = slots;
  }

  /// Blocks, and gives a placement for each draft, in order.
  public List<Placement> place(List<Draft> drafts) {
    List<Walk> all =
        drafts.stream().map(draft -> new Walk(draft, codes.sequenceOf(draft))).toList();
    all.stream()
        .filter(this::wouldHideAnothersLink)
        .forEach(walk -> walk.end = new Placement.AliasTaken());
    for (int window = 1; !unfinished(all).isEmpty(); window = Math.min(2 * window, MAX_WINDOW)) {
      claim(unfinished(all));
      advance(unfinished(all), window);
    }
    return all.stream().map(walk -> requireNonNull(walk.end)).toList();
  }

  private static List<Walk> unfinished(List<Walk> walks) {
    return walks.stream().filter(walk -> walk.end == null).toList();
  }

  /// A site's links without a domain answer on its domains too, unless a link there has their code.
  private boolean wouldHideAnothersLink(Walk walk) {
    Draft draft = walk.draft;
    if (draft.alias() == null || draft.domain().equals(Address.ANY_HOST) || draft.byEditor()) {
      return false;
    }
    return slots
        .get(List.of(new Address(draft.site(), Address.ANY_HOST, draft.alias())))
        .values()
        .stream()
        .anyMatch(occupant ->
            occupant.site() == draft.site().value() && occupant.owner() != draft.owner());
  }

  private void claim(List<Walk> walks) {
    var claimants = new HashMap<Address, Walk>();
    walks.forEach(walk -> claimants.putIfAbsent(walk.sequence.apply(walk.step), walk));
    for (Link made :
        slots.putIfAbsent(
            claimants.entrySet().stream()
                .collect(toMap(Map.Entry::getKey, claim -> claim.getValue().draft)))) {
      requireNonNull(claimants.get(made.address())).end = new Placement.Made(made);
    }
    walks.stream()
        .filter(walk -> walk.end == null && walk.draft.alias() != null)
        .forEach(walk -> walk.end = new Placement.AliasTaken());
  }

  private void advance(List<Walk> walks, int window) {
    Map<Address, Slots.Occupant> taken =
        slots.get(walks.stream().flatMap(walk -> walk.ahead(window)).toList());
    for (Walk walk : walks) {
      List<Slots.Occupant> passed =
          walk.ahead(window).map(taken::get).takeWhile(Objects::nonNull).toList();
      walk.step += passed.size();
      for (Slots.Occupant occupant : passed) {
        Link link = occupant.link();
        if (link != null && standsFor(link, walk.draft)) {
          walk.end = new Placement.Found(link);
        }
      }
    }
  }

  private static boolean standsFor(Link link, Draft draft) {
    return draft.reusable()
        && link.address().site().equals(draft.site())
        && link.owner() == draft.owner()
        && link.content().url().equals(draft.content().url());
  }
}
