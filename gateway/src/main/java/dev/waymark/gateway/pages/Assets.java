package dev.waymark.gateway.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waymark.common.web.problems.Problems;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;
import org.springframework.stereotype.Component;
import org.springframework.util.DigestUtils;
import org.webjars.WebJarVersionLocator;

/// The files of the console module and the API's page, and the libraries that they use. Each is
/// read and compressed once.
@Component
final class Assets {
  private static final Pattern PATH = Pattern.compile("(?:[a-z]+/)?[a-z-]+\\.(?:js|css|html|svg)");

  /// A file as it is sent.
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Asset(MediaType type, String etag, byte[] plain, byte[] gzipped) {}

  private final MapSettings map;
  private final WebJarVersionLocator webJars = new WebJarVersionLocator();
  private final Map<String, Asset> known = new ConcurrentHashMap<>();

  Assets(MapSettings map) {
    this.map = map;
  }

  /// Refuses with 404 if there is none.
  Asset at(String path) {
    if (!PATH.matcher(path).matches()) {
      throw Problems.nothingHere();
    }
    return known.computeIfAbsent(path, this::prepare);
  }

  private Asset prepare(String path) {
    try {
      byte[] plain = read(path);
      var gzipped = new ByteArrayOutputStream();
      try (var gzip = new GZIPOutputStream(gzipped)) {
        gzip.write(plain);
      }
      return new Asset(
          new MediaType(MediaTypeFactory.getMediaType(path).orElseThrow(), UTF_8),
          "W/\"" + DigestUtils.md5DigestAsHex(plain) + '"',
          plain,
          gzipped.toByteArray());
    } catch (FileNotFoundException _) {
      throw Problems.nothingHere();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private byte[] read(String path) throws IOException {
    return switch (path) {
      case "vendor/tiles.js" -> map.asScript().getBytes(UTF_8);
      case "vendor/leaflet.js" -> resource(webJars.fullPath("leaflet", "dist/leaflet-src.esm.js"));
      case "vendor/leaflet.css" -> resource(webJars.fullPath("leaflet", "dist/leaflet.css"));
      case "vendor/chart.js" -> resource(webJars.fullPath("chart.js", "dist/chart.umd.min.js"));
      case "vendor/swagger-ui.js" ->
          resource(webJars.fullPath("swagger-ui", "swagger-ui-bundle.js"));
      case "vendor/swagger-ui.css" -> resource(webJars.fullPath("swagger-ui", "swagger-ui.css"));
      case "docs/start.js" -> resource(path);
      default -> resource("console/" + path);
    };
  }

  private static byte[] resource(@Nullable String name) throws IOException {
    return new ClassPathResource(requireNonNull(name), Assets.class.getClassLoader())
        .getContentAsByteArray();
  }
}
