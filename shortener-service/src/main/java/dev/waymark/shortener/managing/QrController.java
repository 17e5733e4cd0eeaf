package dev.waymark.shortener.managing;

import com.google.zxing.WriterException;
import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.shortener.links.Link;
import dev.waymark.shortener.links.ShortUrls;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@InRole("create")
class QrController {
  private static final int MIN_SIZE = 64;
  private static final int MAX_SIZE = 2048;

  private final Ownership ownership;
  private final ShortUrls.Factory shortUrls;

  QrController(Ownership ownership, ShortUrls.Factory shortUrls) {
    this.ownership = ownership;
    this.shortUrls = shortUrls;
  }

  @GetMapping(path = "/api/v1/links/{code}/qr.svg", produces = "image/svg+xml")
  @Requires(Role.MEMBER)
  String svg(
      Access access,
      @RequestHeader String host,
      @PathVariable String code,
      @RequestParam @Nullable String domain,
      @RequestParam(defaultValue = "512") int size) {
    return codeOf(ownership.readable(access, code, domain), host).svg(checked(size));
  }

  @GetMapping(path = "/api/v1/links/{code}/qr.png", produces = MediaType.IMAGE_PNG_VALUE)
  @Requires(Role.MEMBER)
  byte[] png(
      Access access,
      @RequestHeader String host,
      @PathVariable String code,
      @RequestParam @Nullable String domain,
      @RequestParam(defaultValue = "512") int size)
      throws IOException {
    return codeOf(ownership.readable(access, code, domain), host).png(checked(size));
  }

  private QrCode codeOf(Link link, String host) {
    try {
      return new QrCode(shortUrls.at(host).of(link.address()));
    } catch (WriterException _) {
      throw new InvalidInputException("code", "makes a URL that is too long for a QR code");
    }
  }

  private static int checked(int size) {
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new InvalidInputException("size", "must be from " + MIN_SIZE + " to " + MAX_SIZE);
    }
    return size;
  }
}
