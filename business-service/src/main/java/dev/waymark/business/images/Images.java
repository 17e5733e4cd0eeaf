package dev.waymark.business.images;

import dev.waymark.business.businesses.Actor;
import dev.waymark.business.businesses.Businesses;
import dev.waymark.business.businesses.Stored;
import dev.waymark.business.storage.Debris;
import dev.waymark.business.storage.ImageFolders;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.objectstore.ObjectKey;
import dev.waymark.common.objectstore.ObjectStore;
import dev.waymark.common.places.published.Image;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.requests.Conflicts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.codec.multipart.Part;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/// Adds and removes a business's images. Every method blocks.
@Component
final class Images {
  private static final int MAX_PER_BUSINESS = 20;
  private static final DataSize MAX_SIZE = DataSize.ofMegabytes(20);
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  static {
    // ImageIO's registry belongs to the JVM. Another service may have filled it, from its own jars.
    ImageIO.scanForPlugins();
  }

  private final Businesses businesses;
  private final ObjectStore store;
  private final Debris debris;

  /// A picture can take a few hundred megabytes and seconds of a core, so they take turns, on a
  /// thread that carries no requests.
  private final Semaphore turn = new Semaphore(1, true);

  private final Executor painter = Thread.ofPlatform().name("painter").daemon()::start;

  Images(Businesses businesses, ObjectStore store, Debris debris) {
    this.businesses = businesses;
    this.store = store;
    this.debris = debris;
  }

  /// Returns the image's id.
  ///
  /// @param upload is asked for only if the image would be taken
  String add(Actor actor, long business, Supplier<Part> upload) throws InterruptedException {
    requireRoom(businesses.changeable(actor, business));
    Picture picture = paint(upload.get());
    String id = ImageIds.newFor(picture);
    ObjectKey folder = ImageFolders.of(actor.site(), business).resolve(id);
    debris.addUnlessKept(folder);
    store.put(folder.resolve(Image.fileOf(id)), picture.full(), mediaTypeOf(id).toString());
    store.put(
        folder.resolve(Image.thumbnailOf(id)), picture.thumbnail(), mediaTypeOf(id).toString());
    businesses.changeImages(
        actor,
        business,
        old -> {
          requireRoom(old);
          debris.keep(folder);
          return Stream.concat(old.images().stream(), Stream.of(id)).toList();
        });
    return id;
  }

  void remove(Actor actor, long business, String id) {
    businesses.changeImages(
        actor,
        business,
        old -> {
          if (!old.images().contains(id)) {
            throw Problems.refusal(HttpStatus.NOT_FOUND, "This business has no such image");
          }
          debris.add(ImageFolders.of(actor.site(), business).resolve(id));
          return old.images().stream().filter(other -> !other.equals(id)).toList();
        });
    debris.trySweeping();
  }

  static MediaType mediaTypeOf(String id) {
    return id.endsWith("png") ? MediaType.IMAGE_PNG : MediaType.IMAGE_JPEG;
  }

  private Picture paint(Part upload) throws InterruptedException {
    if (!turn.tryAcquire(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
      throw new UnavailableException("Too many images are being uploaded; try again later");
    }
    try {
      return Futures.await(CompletableFuture.supplyAsync(() -> read(upload), painter));
    } finally {
      turn.release();
    }
  }

  private static Picture read(Part upload) {
    try (InputStream file = DataBufferUtils.subscriberInputStream(upload.content(), 16)) {
      byte[] bytes = file.readAllBytes();
      if (bytes.length > MAX_SIZE.toBytes()) {
        throw Problems.refusal(
            HttpStatus.CONTENT_TOO_LARGE,
            "file must have at most " + MAX_SIZE.toMegabytes() + " MB");
      }
      return Picture.of(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void requireRoom(Stored business) {
    if (business.images().size() >= MAX_PER_BUSINESS) {
      throw Conflicts.on(
          "file", "is one too many: a business has at most " + MAX_PER_BUSINESS + " images");
    }
  }
}
