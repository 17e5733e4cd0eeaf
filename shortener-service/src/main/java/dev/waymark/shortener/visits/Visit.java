package dev.waymark.shortener.visits;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.waymark.common.agents.Device;
import dev.waymark.common.site.SiteId;
import java.nio.ByteBuffer;
import java.util.List;

/// All that is kept of a visit.
///
/// @param minute since 1970, which is enough to find its day in any time zone
/// @param referrer a host in ASCII, or empty
public record Visit(SiteId site, long link, int minute, Device device, String referrer) {
  private static final List<Device> DEVICES = List.of(Device.values());
  private static final int FIXED_BYTES = 2 * Integer.BYTES + Long.BYTES + 2;

  int size() {
    return FIXED_BYTES + referrer.length();
  }

  @SuppressWarnings("EnumOrdinal") // The enum says that its order is stored.
  void writeTo(ByteBuffer out) {
    out.putInt(site.value())
        .putLong(link)
        .putInt(minute)
        .put((byte) device.ordinal())
        .put((byte) referrer.length())
        .put(referrer.getBytes(US_ASCII));
  }

  static Visit readFrom(ByteBuffer in) {
    return new Visit(
        new SiteId(in.getInt()), in.getLong(), in.getInt(), readDevice(in), readReferrer(in));
  }

  private static Device readDevice(ByteBuffer in) {
    int number = Byte.toUnsignedInt(in.get());
    if (number >= DEVICES.size()) {
      throw new IllegalArgumentException("No device has the number " + number);
    }
    return DEVICES.get(number);
  }

  private static String readReferrer(ByteBuffer in) {
    var host = new byte[Byte.toUnsignedInt(in.get())];
    in.get(host);
    return new String(host, US_ASCII);
  }
}
