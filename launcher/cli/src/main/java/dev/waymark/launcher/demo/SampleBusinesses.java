package dev.waymark.launcher.demo;

import java.util.List;
import java.util.Locale;
import java.util.Random;

/// Imaginary shops and cafés, scattered over the middle of Berlin. They have ids, so loading them
/// again adds none.
final class SampleBusinesses {
  private static final List<String> FIRST_WORDS =
      List.of(
          "Alder", "Basalt", "Cairn", "Delta", "Ember", "Fjord", "Granite", "Heather", "Isle",
          "Juniper", "Kestrel", "Larch", "Moraine", "North", "Otter", "Pine", "Quartz", "Ridge",
          "Summit", "Tarn");

  private record Kind(String type, String lastWord, String hours) {}

  private static final List<Kind> KINDS =
      List.of(
          new Kind("outdoor", "Outfitters", "Mo-Sa 10:00-20:00; PH off"),
          new Kind("bicycle", "Cycles", "Mo-Fr 09:00-13:00,14:00-18:30; Sa 10:00-14:00; PH off"),
          new Kind("cafe", "Café", "Mo-Fr 07:30-18:00; Sa,Su,PH 09:00-17:00"),
          new Kind("bakery", "Bakery", "Mo-Sa 06:00-18:00; Su 07:00-12:00"),
          new Kind("climbing", "Bouldering", "10:00-23:00"),
          new Kind("boats", "Kayak Hire", "Apr-Oct 09:00-19:00"),
          new Kind("bar", "Taproom", "Tu-Sa 18:00-02:00"),
          new Kind("parcels", "Pick-up Point", "24/7"));

  private SampleBusinesses() {}

  static String csv() {
    var random = new Random(1);
    var csv =
        new StringBuilder(
            "id,name,type,latitude,longitude,rating,ratingCount,openingHours,timeZone,country\n");
    for (Kind kind : KINDS) {
      for (String word : FIRST_WORDS) {
        csv.append(
            String.format(
                Locale.ROOT,
                "demo-%s-%s,%s %s,%s,%.5f,%.5f,%.1f,%d,\"%s\",Europe/Berlin,DE-BE\n",
                kind.type(),
                word,
                word,
                kind.lastWord(),
                kind.type(),
                random.nextGaussian(52.52, 0.018),
                random.nextGaussian(13.405, 0.03),
                random.nextDouble(3, 5),
                (int) Math.pow(1000, random.nextDouble()),
                kind.hours()));
      }
    }
    return csv.toString();
  }
}
