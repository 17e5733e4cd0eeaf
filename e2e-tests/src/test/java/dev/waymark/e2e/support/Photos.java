package dev.waymark.e2e.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;

/// Pictures for businesses.
public final class Photos {

  private Photos() {}

  public static byte[] jpeg() {
    var file = new ByteArrayOutputStream();
    try {
      ImageIO.write(new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB), "jpg", file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  /// Sends a file as a form does, in a part of this name.
  public static Answer upload(Client user, String path, String part, byte[] file) {
    var form = new ByteArrayOutputStream();
    form.writeBytes(
        ("--edge\r\nContent-Disposition: form-data; name=\""
                + part
                + "\"; filename=\"photo.jpg\"\r\nContent-Type: image/jpeg\r\n\r\n")
            .getBytes(UTF_8));
    form.writeBytes(file);
    form.writeBytes("\r\n--edge--\r\n".getBytes(UTF_8));
    return user.with("Content-Type", "multipart/form-data; boundary=edge")
        .upload(path, form.toByteArray());
  }
}
