package dev.waymark.business.images;

import dev.waymark.common.failure.InvalidInputException;
import java.awt.Graphics2D;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.Thumbnails;

/// An upload, drawn anew: upright, in sRGB, and with nothing of the file but its pixels.
///
/// @param extension `png` for what was a PNG or has transparency, and otherwise `jpg`
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Picture(String extension, byte[] full, byte[] thumbnail) {
  private static final int MAX_PIXELS = 64_000_000;
  private static final int MAX_SIDE = 16_384;

  /// Encoders write about ten. Each is a pass over all pixels, and need take only 14 bytes.
  private static final int MAX_PASSES = 32;

  private static final int FULL_SIDE = 2_560;
  private static final int THUMBNAIL_SIDE = 400;
  private static final double QUALITY = 0.88;
  private static final Set<String> FORMATS = Set.of("jpeg", "png", "webp");

  /// The transforms that make each of EXIF's eight orientations upright: whether they mirror from
  /// left to right, and then by how many quarters they turn clockwise.
  private static final List<Boolean> MIRRORS =
      List.of(false, true, false, true, true, false, true, false);

  private static final List<Integer> TURNS = List.of(0, 0, 2, 2, 3, 1, 1, 3);

  /// Judges the file by its content alone, and its size in pixels before any are decoded.
  ///
  /// @throws InvalidInputException unless it is a JPEG, PNG or WebP within the limits
  static Picture of(byte[] file) throws IOException {
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      ImageReader reader = readers.hasNext() ? readers.next() : null;
      if (reader == null || !FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
        throw new InvalidInputException(
            "file", "must be a JPEG, PNG or WebP image, whatever its name says");
      }
      String format = reader.getFormatName().toLowerCase(Locale.ROOT);
      reader.setInput(in, true, true);
      BufferedImage upright =
          upright(withPlainGrey(decode(reader)), Exif.orientationOf(file, format));
      String extension = upright.getColorModel().hasAlpha() || format.equals("png") ? "png" : "jpg";
      return new Picture(
          extension,
          encode(upright, FULL_SIDE, extension),
          encode(upright, THUMBNAIL_SIDE, extension));
    }
  }

  /// Pixels are skipped while more than twice the needed ones remain on a side.
  private static BufferedImage decode(ImageReader reader) {
    try {
      int width = reader.getWidth(0);
      int height = reader.getHeight(0);
      if (Math.max(width, height) > MAX_SIDE || (long) width * height > MAX_PIXELS) {
        throw new InvalidInputException(
            "file",
            "is %d × %d pixels; the most are %d on a side, and %d million in all"
                .formatted(width, height, MAX_SIDE, MAX_PIXELS / 1_000_000));
      }
      int step = Math.max(1, Math.max(width, height) / FULL_SIDE);
      ImageReadParam how = reader.getDefaultReadParam();
      how.setSourceSubsampling(step, step, 0, 0);
      how.setSourceProgressivePasses(0, MAX_PASSES);
      return reader.read(0, how);
    } catch (InvalidInputException e) {
      throw e;
    } catch (IOException | RuntimeException _) { // Decoders report damage in every way there is.
      throw new InvalidInputException(
          "file", "is damaged, or of a kind of image that cannot be read");
    } finally {
      reader.dispose();
    }
  }

  /// Java takes grey with transparency to be linear, and would lighten it. This reads the same
  /// samples as red, green and blue.
  private static BufferedImage withPlainGrey(BufferedImage image) {
    ColorModel model = image.getColorModel();
    if (model.getColorSpace().getType() != ColorSpace.TYPE_GRAY || !model.hasAlpha()) {
      return image;
    }
    return new BufferedImage(
        new ComponentColorModel(
            ColorSpace.getInstance(ColorSpace.CS_sRGB),
            true,
            false,
            Transparency.TRANSLUCENT,
            model.getTransferType()),
        image
            .getRaster()
            .createWritableChild(
                0, 0, image.getWidth(), image.getHeight(), 0, 0, new int[] {0, 0, 0, 1}),
        false,
        null);
  }

  private static BufferedImage upright(BufferedImage image, int orientation) {
    int turns = TURNS.get(orientation - 1);
    var result =
        new BufferedImage(
            turns % 2 == 0 ? image.getWidth() : image.getHeight(),
            turns % 2 == 0 ? image.getHeight() : image.getWidth(),
            image.getColorModel().hasAlpha()
                ? BufferedImage.TYPE_INT_ARGB
                : BufferedImage.TYPE_INT_RGB);
    var transform =
        AffineTransform.getTranslateInstance(result.getWidth() / 2.0, result.getHeight() / 2.0);
    transform.quadrantRotate(turns);
    transform.scale(MIRRORS.get(orientation - 1) ? -1 : 1, 1);
    transform.translate(-image.getWidth() / 2.0, -image.getHeight() / 2.0);
    Graphics2D canvas = result.createGraphics();
    canvas.drawImage(image, transform, null);
    canvas.dispose();
    return result;
  }

  /// Never enlarges.
  private static byte[] encode(BufferedImage image, int maxSide, String extension)
      throws IOException {
    var file = new ByteArrayOutputStream();
    int side = Math.min(maxSide, Math.max(image.getWidth(), image.getHeight()));
    var smaller = Thumbnails.of(image).size(side, side).outputFormat(extension);
    (extension.equals("jpg") ? smaller.outputQuality(QUALITY) : smaller).toOutputStream(file);
    return file.toByteArray();
  }
}
