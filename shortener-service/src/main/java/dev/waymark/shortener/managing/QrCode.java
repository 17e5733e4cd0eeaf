package dev.waymark.shortener.managing;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/// A QR code with its quiet zone, which still reads with a seventh of it damaged.
final class QrCode {
  private final BitMatrix modules;

  QrCode(String text) throws WriterException {
    modules =
        new QRCodeWriter()
            .encode(
                text,
                BarcodeFormat.QR_CODE,
                0,
                0,
                Map.of(EncodeHintType.ERROR_CORRECTION, ErrorCorrectionLevel.M));
  }

  String svg(int pixels) {
    var squares = new StringBuilder();
    for (int y = 0; y < modules.getHeight(); y++) {
      for (int x = 0; x < modules.getWidth(); x++) {
        if (modules.get(x, y)) {
          squares.append('M').append(x).append(' ').append(y).append("h1v1h-1z");
        }
      }
    }
    return """
    <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%1$d" viewBox="0 0 %2$d %2$d" shape-rendering="crispEdges">\
    <path fill="#fff" d="M0 0h%2$dv%2$dH0z"/><path d="%3$s"/></svg>
    """
        .formatted(pixels, modules.getWidth(), squares);
  }

  /// Every module gets the same whole number of pixels, and what is left over widens the margin.
  byte[] png(int pixels) throws IOException {
    int side = Math.max(pixels, modules.getWidth());
    int scale = side / modules.getWidth();
    int margin = (side - scale * modules.getWidth()) / 2;
    var image = new BufferedImage(side, side, BufferedImage.TYPE_BYTE_BINARY);
    var line = new int[side];
    for (int y = 0; y < side; y++) {
      int row = moduleAt(y - margin, scale);
      if (y == 0 || row != moduleAt(y - 1 - margin, scale)) {
        Arrays.setAll(line, x -> modules.get(moduleAt(x - margin, scale), row) ? 0 : 1);
      }
      image.getRaster().setPixels(0, y, side, 1, line);
    }
    var file = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(file)) {
      ImageIO.write(image, "png", out);
    }
    return file.toByteArray();
  }

  private int moduleAt(int pixel, int scale) {
    return Math.clamp(pixel / scale, 0, modules.getWidth() - 1);
  }
}
