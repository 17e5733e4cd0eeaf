package dev.waymark.business.businesses;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.places.hours.OpeningHours;
import dev.waymark.common.places.published.Business;
import dev.waymark.common.places.published.Details;
import dev.waymark.common.places.published.Image;
import dev.waymark.common.places.published.ImageUrls;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import dev.waymark.common.web.requests.PublicAddress;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ETag;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/api/v1/business")
class BusinessesController {
  /// What a caller may send back as they read it, and the field that some clients always send.
  private static final List<String> IGNORED =
      List.of(
          "id",
          "externalId",
          "images",
          "createdAt",
          "updatedAt",
          "warnings",
          "distanceMeters",
          "score",
          "userID");

  record View(
      @JsonUnwrapped Business business,
      List<Image> images,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> warnings) {}

  private final Businesses businesses;
  private final ImageUrls imageUrls;
  private final PublicAddress gateway;

  BusinessesController(Businesses businesses, ImageUrls imageUrls, PublicAddress gateway) {
    this.businesses = businesses;
    this.imageUrls = imageUrls;
    this.gateway = gateway;
  }

  @PostMapping("/add")
  @Requires(Role.CONTRIBUTOR)
  ResponseEntity<View> add(Access access, @RequestHeader String host, @RequestBody JsonNode json) {
    Fields body = Fields.inAnyCase(json);
    Actor actor = Actor.of(access, body.site());
    Stored added = businesses.add(actor, checked(actor, null, DetailsForm.create(body), body));
    return ResponseEntity.status(HttpStatus.CREATED)
        .eTag(added.entityTag())
        .body(view(added, host));
  }

  @PutMapping("/update/{id}")
  @Requires(Role.CONTRIBUTOR)
  ResponseEntity<View> update(
      Access access,
      @RequestHeader String host,
      @RequestHeader HttpHeaders headers,
      @PathVariable long id,
      @RequestBody JsonNode json) {
    Fields body = Fields.inAnyCase(json);
    Actor actor = Actor.of(access, body.site());
    Stored changed =
        businesses.change(
            actor,
            id,
            old -> {
              requireMatch(headers, old);
              Details before = old.business().details();
              return checked(actor, before, DetailsForm.change(before, body), body);
            });
    return ResponseEntity.ok().eTag(changed.entityTag()).body(view(changed, host));
  }

  @GetMapping
  @Requires(Role.MEMBER)
  Page<View> list(Access access, @RequestHeader String host, Paging paging) {
    Site site = Futures.await(access.findSite(null));
    Long owner = access.visibleOwner(site);
    return paging
        .fetch((after, limit) -> businesses.list(site.id(), owner, after, limit), Stored::id)
        .map(found -> view(found, host));
  }

  @DeleteMapping("/{id}")
  @Requires(Role.CONTRIBUTOR)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void delete(Access access, @RequestHeader HttpHeaders headers, @PathVariable long id) {
    businesses.delete(Actor.of(access, null), id, old -> requireMatch(headers, old));
  }

  /// What does not change is not judged: an import may have stored hours that this would refuse.
  private static Details checked(
      Actor actor, @Nullable Details before, Details after, Fields body) {
    IGNORED.forEach(body::ignore);
    body.refuseOthers();
    Predicate<Function<Details, @Nullable Object>> changes =
        field -> !Objects.equals(before == null ? null : field.apply(before), field.apply(after));
    if (!actor.isEditor()
        && (changes.test(Details::rating) || changes.test(Details::ratingCount))) {
      throw Problems.refusal(HttpStatus.FORBIDDEN, "Only an editor may set rating and ratingCount");
    }
    if (changes.test(Details::openingHours)
        && DetailsForm.caveatOf(after)
            .filter(caveat -> caveat.kind() == OpeningHours.Caveat.Kind.MALFORMED)
            .isPresent()) {
      throw new InvalidInputException(
          "openingHours", "must be in OpenStreetMap's syntax, like Mo-Fr 09:00-18:00");
    }
    return after;
  }

  /// A tag that is weak, or is no tag at all, never matches.
  private static void requireMatch(HttpHeaders headers, Stored business) {
    List<String> given = headers.getOrEmpty(HttpHeaders.IF_MATCH);
    ETag current = ETag.create(business.entityTag());
    if (!given.isEmpty()
        && given.stream()
            .flatMap(text -> ETag.parse(text).stream())
            .noneMatch(tag -> tag.isWildcard() || tag.compare(current, /* strong= */ true))) {
      throw Problems.refusal(
          HttpStatus.PRECONDITION_FAILED,
          "If-Match is not the business's ETag, which is now " + business.entityTag());
    }
  }

  private View view(Stored stored, String host) {
    return new View(
        stored.business(),
        imageUrls.of(stored.site(), stored.id(), stored.images(), () -> gateway.baseUrl(host)),
        DetailsForm.caveatOf(stored.business().details())
            .map(caveat -> "openingHours " + caveat.reason())
            .stream()
            .toList());
  }
}
