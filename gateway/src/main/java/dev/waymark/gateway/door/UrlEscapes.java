package dev.waymark.gateway.door;

import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.HttpRequest;
import java.util.HexFormat;

/// Escapes what browsers and `curl` leave as it is in a URL, such as `|` and the bytes of `é`.
/// `java.net.URI` would refuse the one, and Netty reads the other as Latin-1.
@ChannelHandler.Sharable
final class UrlEscapes extends ChannelInboundHandlerAdapter {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    if (message instanceof HttpRequest request) {
      request.setUri(escape(request.uri()));
    }
    context.fireChannelRead(message);
  }

  private static String escape(String target) {
    StringBuilder escaped = null;
    for (int i = 0; i < target.length(); i++) {
      char next = target.charAt(i);
      if (needsEscape(next)) {
        escaped = escaped != null ? escaped : new StringBuilder().append(target, 0, i);
        HEX.toHexDigits(escaped.append('%'), (byte) next);
      } else if (escaped != null) {
        escaped.append(next);
      }
    }
    return escaped == null ? target : escaped.toString();
  }

  private static boolean needsEscape(char character) {
    return switch (character) {
      case '"', '#', '<', '>', '[', '\\', ']', '^', '`', '{', '|', '}' -> true;
      default -> character > '~';
    };
  }
}
