package dev.waymark.e2e.nearby;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Photos;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
class ImagesTest {
  private final Platform platform;
  private final Places places;
  private final long id;

  ImagesTest(Platform platform, Site site) {
    this.platform = platform;
    places = new Places(site);
    id = places.add("Gallery", 1, 2);
  }

  @Test
  void anImageIsServedShownWithItsBusinessAndDeletedByItself() throws IOException {
    places.search(1, 2, "");

    JsonNode image = upload(places, "file", Photos.jpeg()).expect(201).json();

    assertThat(ImageIO.read(URI.create(image.required("url").asString()).toURL()).getWidth())
        .isEqualTo(800);
    assertThat(
            ImageIO.read(URI.create(image.required("thumbnailUrl").asString()).toURL()).getWidth())
        .isEqualTo(400);
    assertThat(fetch(image).header("Content-Type")).isEqualTo("image/jpeg");
    assertThat(places.get(id).json().required("images")).containsExactly(image);
    await()
        .untilAsserted(
            () -> assertThat(places.search(1, 2, "").findValue("images")).containsExactly(image));

    places
        .user()
        .delete(places.at("/" + id + "/images/" + image.required("id").asString()))
        .expect(204);
    fetch(image).problem(404);
    assertThat(places.get(id).json().required("images")).isEmpty();
  }

  @Test
  void deletingABusinessOrItsSiteDeletesItsImages() throws IOException {
    JsonNode image = upload(places, "file", Photos.jpeg()).expect(201).json();
    long neighbour = places.add("Next door", 1, 2);
    JsonNode neighbours = upload(places, neighbour, "file", Photos.jpeg()).expect(201).json();

    places.delete(id).expect(204);
    fetch(image).problem(404);
    fetch(neighbours).expect(200);

    platform.admin().delete("/api/v1/sites/" + places.site().name()).expect(204);
    await().until(() -> fetch(neighbours).status() == 404);
  }

  /// Services that share a JVM share ImageIO, which the shortener uses without a reader for WebP.
  @Test
  void aWebpIsTakenAfterAQrCodeHasBeenDrawn() {
    String code =
        places
            .user()
            .post(places.site().at("/url"), Map.of("url", "https://gallery.example/"))
            .expect(201)
            .json()
            .required("code")
            .asString();
    places.user().get(places.site().at("/api/v1/links/" + code + "/qr.png")).expect(200);
    byte[] red =
        Base64.getDecoder()
            .decode("UklGRiwAAABXRUJQVlA4TCAAAAAvHcAEAChA/wvQ/wIAAAAAAAAAAAAAAAAAAAAAAAAAAA==");

    upload(places, "file", red).expect(201);
  }

  @Test
  void whatIsNoImageOrTooLargeOrSomeoneElsesIsRefused() throws IOException {
    assertThat(
            upload(places, "file", "<html><script>alert(1)</script>".getBytes(UTF_8)).problem(400))
        .contains("JPEG, PNG or WebP");
    assertThat(upload(places, "photo", Photos.jpeg()).problem(400)).startsWith("file ");
    upload(places, "file", Arrays.copyOf(Photos.jpeg(), (20 << 20) + 1)).problem(413);
    upload(places, "file", Arrays.copyOf(Photos.jpeg(), 20 << 20)).expect(201);
    upload(places.asContributor(platform), "file", Photos.jpeg()).problem(403);
    for (String part :
        List.of(
            "cut short",
            "\r\nno name\r\n--x--\r\n",
            "Content-Disposition: form-data; name=\"file\"\r\nContent-Type: jpg\r\n\r\nx\r\n--x--\r\n")) {
      places
          .user()
          .with("Content-Type", "multipart/form-data; boundary=x")
          .upload(places.at("/" + id + "/images"), ("--x\r\n" + part).getBytes(UTF_8))
          .problem(400);
    }
    places
        .user()
        .with("Content-Type", "image/jpeg")
        .upload(places.at("/" + id + "/images"), Photos.jpeg())
        .problem(400);
    platform.visitor().get("/images/1/1/%2E%2E/full.jpg").problem(404);
  }

  private Answer fetch(JsonNode image) {
    return platform.visitor().get(URI.create(image.required("url").asString()).getRawPath());
  }

  private Answer upload(Places as, String part, byte[] file) {
    return upload(as, id, part, file);
  }

  private static Answer upload(Places as, long business, String part, byte[] file) {
    return Photos.upload(as.user(), as.at("/" + business + "/images"), part, file);
  }
}
