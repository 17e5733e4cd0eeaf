package dev.waymark.business.images;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.drew.imaging.ImageMetadataReader;
import com.drew.metadata.exif.GpsDirectory;
import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.testing.Fuzz;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureTest {
  private static final String SECRET = "52N13E";

  /// The stored image is 60 by 40, with red in its first corner.
  @ParameterizedTest
  @CsvSource({
    "1, 60, 0, 0",
    "2, 60, 1, 0",
    "3, 60, 1, 1",
    "4, 60, 0, 1",
    "5, 40, 0, 0",
    "6, 40, 1, 0",
    "7, 40, 1, 1",
    "8, 40, 0, 1",
    "9, 60, 0, 0"
  })
  void aPhotoComesOutUprightAndWithoutMetadata(int orientation, int width, int right, int bottom)
      throws Exception {
    byte[] photo = withExif(file(60, 40, BufferedImage.TYPE_INT_RGB, "jpg"), orientation);
    assertThat(
            ImageMetadataReader.readMetadata(new ByteArrayInputStream(photo))
                .containsDirectoryOfType(GpsDirectory.class))
        .isTrue();

    Picture picture = Picture.of(photo);

    for (byte[] file : List.of(picture.full(), picture.thumbnail())) {
      BufferedImage image = decode(file);
      assertThat(image.getWidth()).isEqualTo(width);
      assertThat(
              new Color(image.getRGB(right * (width - 1), bottom * (image.getHeight() - 1)))
                  .getRed())
          .isGreaterThan(200);
      assertThat(new String(file, ISO_8859_1)).doesNotContain("Exif", SECRET);
    }
  }

  @Test
  void aLargeImageIsScaledDownAndKeepsItsShape() throws IOException {
    Picture picture = Picture.of(file(6000, 1500, BufferedImage.TYPE_INT_RGB, "jpg"));

    assertThat(decode(picture.full()))
        .returns(2560, BufferedImage::getWidth)
        .returns(640, BufferedImage::getHeight);
    assertThat(decode(picture.thumbnail()))
        .returns(400, BufferedImage::getWidth)
        .returns(100, BufferedImage::getHeight);
  }

  @Test
  void transparencyIsKept() throws IOException {
    Picture picture = Picture.of(file(60, 40, BufferedImage.TYPE_INT_ARGB, "png"));

    assertThat(picture.extension()).isEqualTo("png");
    assertThat(decode(picture.full()).getRGB(59, 39) >>> 24).isZero();
  }

  @Test
  void greyWithTransparencyKeepsItsShade() throws IOException {
    var model =
        new ComponentColorModel(
            ColorSpace.getInstance(ColorSpace.CS_GRAY),
            true,
            false,
            Transparency.TRANSLUCENT,
            DataBuffer.TYPE_BYTE);
    var grey = new BufferedImage(model, model.createCompatibleWritableRaster(1, 1), false, null);
    grey.getRaster().setPixel(0, 0, new int[] {100, 255});
    var file = new ByteArrayOutputStream();
    ImageIO.write(grey, "png", file);

    assertThat(decode(Picture.of(file.toByteArray()).full()).getRGB(0, 0))
        .isEqualTo(new Color(100, 100, 100).getRGB());
  }

  @Test
  void aWebpIsRead() throws IOException {
    BufferedImage image = decode(Picture.of(redWebp(30, 20)).full());

    assertThat(image.getWidth()).isEqualTo(30);
    assertThat(new Color(image.getRGB(5, 5)).getRed()).isGreaterThan(240);
  }

  @Test
  void whatIsNoImageOfTheThreeKindsIsRefusedByItsContent() throws IOException {
    for (byte[] file :
        List.of(
            "<html><script>".getBytes(UTF_8),
            "<svg xmlns='http://www.w3.org/2000/svg'/>".getBytes(UTF_8),
            new byte[0],
            file(4, 4, BufferedImage.TYPE_INT_RGB, "gif"))) {
      assertThatThrownBy(() -> Picture.of(file))
          .isInstanceOf(InvalidInputException.class)
          .hasMessageContaining("JPEG, PNG or WebP");
    }
  }

  @Test
  void aSmallFileThatDeclaresAHugeImageIsRefusedForItsSize() throws IOException {
    byte[] png = file(1, 1, BufferedImage.TYPE_INT_RGB, "png");
    ByteBuffer.wrap(png).putInt(16, 50_000).putInt(20, 50_000);

    assertThatThrownBy(() -> Picture.of(png))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("50000 × 50000");
    assertThatThrownBy(() -> Picture.of(redWebp(16_000, 16_000)))
        .hasMessageContaining("16000 × 16000");
  }

  @Test
  void aDamagedFileIsReadOrRefusedButNeverAFailure() throws IOException {
    byte[] png = file(60, 40, BufferedImage.TYPE_INT_RGB, "png");
    Fuzz.ofBytes(
            withChunk(png, "eXIf", tiff(6)),
            withExif(file(60, 40, BufferedImage.TYPE_INT_RGB, "jpg"), 6),
            redWebp(30, 20))
        .refusingWith(InvalidInputException.class)
        .trials(200)
        .check(bytes -> Picture.of(Fuzz.bytesOf(bytes)).thumbnail().length > 0);
  }

  @Test
  void aPngAndAWebpAreTurnedUprightToo() throws IOException {
    byte[] png = withChunk(file(60, 40, BufferedImage.TYPE_INT_RGB, "png"), "eXIf", tiff(6));
    byte[] webp =
        ByteBuffer.allocate(124)
            .order(ByteOrder.LITTLE_ENDIAN)
            .put(redWebp(60, 40))
            .put("EXIF".getBytes(UTF_8))
            .putInt(63)
            .put(tiff(6))
            .putInt(4, 116)
            .array();

    for (byte[] file : List.of(png, webp)) {
      assertThat(decode(Picture.of(file).full()).getWidth()).isEqualTo(40);
    }
  }

  @Test
  void metadataIsNotUnpacked() throws IOException {
    // A block of deflate that may be repeated, and so four gigabytes of text.
    var deflater = new Deflater(Deflater.BEST_COMPRESSION, /* nowrap= */ true);
    deflater.setInput(new byte[1 << 20]);
    var block = new byte[2_000];
    int length = deflater.deflate(block, 0, block.length, Deflater.FULL_FLUSH);
    deflater.close();
    var text = new ByteArrayOutputStream();
    text.writeBytes("note\0\0x\1".getBytes(UTF_8));
    IntStream.range(0, 4_096).forEach(_ -> text.write(block, 0, length));

    assertThat(
            Picture.of(
                    withChunk(
                        file(60, 40, BufferedImage.TYPE_INT_RGB, "png"),
                        "zTXt",
                        text.toByteArray()))
                .thumbnail())
        .isNotEmpty();
  }

  /// Drawing each of its scans would take hours.
  @Test
  @Timeout(value = 1, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aJpegOfEndlessScansIsReadAsFarAsTheLimit() throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam progressive = writer.getDefaultWriteParam();
    progressive.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
    var bytes = new ByteArrayOutputStream();
    try (var out = ImageIO.createImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(
          null,
          new IIOImage(new BufferedImage(1000, 1000, BufferedImage.TYPE_INT_RGB), null, null),
          progressive);
    }
    String jpeg = bytes.toString(ISO_8859_1);
    String lastScan = jpeg.substring(jpeg.lastIndexOf("\u00ff\u00da"), jpeg.length() - 2);

    assertThat(
            Picture.of(jpeg.replace(lastScan, lastScan.repeat(1_000_000)).getBytes(ISO_8859_1))
                .thumbnail())
        .isNotEmpty();
  }

  /// Puts it after the PNG's header.
  private static byte[] withChunk(byte[] png, String name, byte[] data) {
    var checksum = new CRC32();
    checksum.update(name.getBytes(UTF_8));
    checksum.update(data);
    return ByteBuffer.allocate(png.length + 12 + data.length)
        .put(png, 0, 33)
        .putInt(data.length)
        .put(name.getBytes(UTF_8))
        .put(data)
        .putInt((int) checksum.getValue())
        .put(png, 33, png.length - 33)
        .array();
  }

  private static byte[] file(int width, int height, int type, String format) throws IOException {
    var image = new BufferedImage(width, height, type);
    Graphics2D canvas = image.createGraphics();
    canvas.setColor(Color.RED);
    canvas.fillRect(0, 0, width / 2, height / 2);
    var bytes = new ByteArrayOutputStream();
    ImageIO.write(image, format, bytes);
    return bytes.toByteArray();
  }

  private static BufferedImage decode(byte[] file) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(file));
  }

  /// An orientation, and a GPS directory with one text.
  private static byte[] tiff(int orientation) {
    ByteBuffer tiff = ByteBuffer.allocate(63).put("MM\0*".getBytes(UTF_8)).putInt(8);
    tiff.putShort((short) 2)
        .putInt(0x01120003)
        .putInt(1)
        .putInt(orientation << 16)
        .putInt(0x88250004)
        .putInt(1)
        .putInt(38)
        .putInt(0);
    tiff.putShort((short) 1)
        .putInt(0x00120002)
        .putInt(7)
        .putInt(56)
        .putInt(0)
        .put((SECRET + "\0").getBytes(UTF_8));
    return tiff.array();
  }

  /// Puts a segment after the JPEG's first marker.
  private static byte[] withExif(byte[] jpeg, int orientation) {
    byte[] tiff = tiff(orientation);
    return ByteBuffer.allocate(jpeg.length + 10 + tiff.length)
        .put(jpeg, 0, 2)
        .putShort((short) 0xffe1)
        .putShort((short) (8 + tiff.length))
        .put("Exif\0\0".getBytes(UTF_8))
        .put(tiff)
        .put(jpeg, 2, jpeg.length - 2)
        .array();
  }

  /// Lossless, with five codes of one symbol each, so that its pixels take no bits.
  private static byte[] redWebp(int width, int height) {
    BigInteger bits = BigInteger.valueOf(0x2f | (width - 1L) << 8 | (height - 1L) << 22);
    int at = 43;
    for (int symbol : new int[] {0, 255, 0, 255, 0}) {
      bits = bits.or(BigInteger.valueOf(0b101 | symbol << 3).shiftLeft(at));
      at += 11;
    }
    ByteBuffer file =
        ByteBuffer.allocate(52)
            .order(ByteOrder.LITTLE_ENDIAN)
            .put("RIFF".getBytes(UTF_8))
            .putInt(44)
            .put("WEBPVP8L".getBytes(UTF_8))
            .putInt(32);
    for (; file.hasRemaining(); bits = bits.shiftRight(8)) {
      file.put(bits.byteValue());
    }
    return file.array();
  }
}
