package dev.waymark.business.images;

import static java.util.Objects.requireNonNull;

import dev.waymark.business.businesses.Actor;
import dev.waymark.common.failure.DamagedFileException;
import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.objectstore.ObjectKey;
import dev.waymark.common.objectstore.ObjectStore;
import dev.waymark.common.places.published.Image;
import dev.waymark.common.places.published.ImageUrls;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.requests.PublicAddress;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.core.codec.DecodingException;
import org.springframework.core.io.buffer.DataBufferLimitException;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.http.codec.multipart.Part;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ServerWebExchange;

@RestController
class ImagesController {
  private static final Pattern KEY =
      Pattern.compile("\\d{1,10}/\\d{1,19}/[\\w-]{1,50}/\\w{1,20}\\.\\w{3}");

  /// An image never changes, but a deleted one should not linger in caches for long.
  private static final CacheControl CACHING =
      CacheControl.maxAge(Duration.ofDays(1)).cachePublic().immutable();

  private final Images images;
  private final ObjectStore store;
  private final ImageUrls urls;
  private final PublicAddress gateway;

  ImagesController(Images images, ObjectStore store, ImageUrls urls, PublicAddress gateway) {
    this.images = images;
    this.store = store;
    this.urls = urls;
    this.gateway = gateway;
  }

  @PostMapping("/api/v1/business/{id}/images")
  @Requires(Role.CONTRIBUTOR)
  @ResponseStatus(HttpStatus.CREATED)
  Image add(
      Access access, @RequestHeader String host, @PathVariable long id, ServerWebExchange exchange)
      throws InterruptedException {
    Actor actor = Actor.of(access, null);
    String added = images.add(actor, id, () -> fileIn(exchange));
    return urls.of(actor.site(), id, List.of(added), () -> gateway.baseUrl(host)).getFirst();
  }

  @DeleteMapping("/api/v1/business/{id}/images/{imageId}")
  @Requires(Role.CONTRIBUTOR)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void remove(Access access, @PathVariable long id, @PathVariable String imageId) {
    images.remove(Actor.of(access, null), id, imageId);
  }

  @GetMapping("/images/{siteId}/{id}/{imageId}/{file}")
  @Requires(Role.ANYONE)
  ResponseEntity<byte[]> serve(
      @PathVariable String siteId,
      @PathVariable String id,
      @PathVariable String imageId,
      @PathVariable String file) {
    byte[] content =
        Optional.of(String.join("/", siteId, id, imageId, file))
            .filter(key -> KEY.matcher(key).matches() && !imageId.startsWith("-"))
            .flatMap(key -> store.read(new ObjectKey(Image.FOLDER).resolve(key)))
            .orElseThrow(Problems::nothingHere);
    if (!ImageIds.vouchesFor(imageId, content)) {
      throw new DamagedFileException("This image");
    }
    return ResponseEntity.ok()
        .contentType(Images.mediaTypeOf(imageId))
        .cacheControl(CACHING)
        .body(content);
  }

  private static Part fileIn(ServerWebExchange exchange) {
    List<Part> files;
    try {
      files = requireNonNull(exchange.getMultipartData().block()).getOrDefault("file", List.of());
    } catch (DataBufferLimitException e) {
      throw e;
    } catch (DecodingException | IllegalArgumentException | IllegalStateException _) {
      throw new InvalidInputException("body", "is not a valid multipart form");
    } catch (RuntimeException e) {
      throw e.getCause() instanceof IOException
          ? new UnavailableException("The disk for uploads is full or failing; try again later", e)
          : e;
    }
    if (files.size() != 1) {
      throw new InvalidInputException("file", "must be one part of a multipart form");
    }
    return files.getFirst();
  }
}
