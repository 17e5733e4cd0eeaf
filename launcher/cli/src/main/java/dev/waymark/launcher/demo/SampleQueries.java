package dev.waymark.launcher.demo;

import java.util.List;

/// The query log of an imaginary outdoor shop: every product in every phrasing that suits it.
///
/// Both lists run from popular to rare, and counts fall with the product of the two ranks, which
/// gives the long tail of a real log. The output must never change: a changed file would be counted
/// on top of the old one.
final class SampleQueries {
  private static final List<String> CLOTHING =
      list(
          """
          hiking boots, rain jacket, down jacket, trail running shoes, fleece, wool socks, base layer,
          hiking trousers, ski jacket, sandals, gloves, sun hat, softshell, beanie, climbing shoes,
          cycling shorts, wetsuit, gaiters, snow boots, windbreaker, neck warmer, poncho, ski trousers,
          running tights, approach shoes, mittens, wellies, swim shorts, insulated vest, balaclava
          """);

  private static final List<String> EQUIPMENT =
      list(
          """
          tent, backpack, sleeping bag, head torch, camping stove, water bottle, sleeping mat,
          trekking poles, hammock, water filter, camping chair, cool box, kayak, climbing rope, tarp,
          bike helmet, dry bag, lantern, compass, first aid kit, paddle board, binoculars, snowshoes,
          pocket knife, power bank, cafetière, café press, bivvy bag, crampons, ice axe, harness,
          duffel bag, ski goggles, bike lights, panniers, mosquito net, solar charger, gps watch,
          vacuum flask, cook set, camp bed, roof box, life jacket, chalk bag, picnic blanket,
          child carrier, map case, fire pit, travel towel, hydration pack
          """);

  private static final List<String> ANY_PHRASINGS =
      list(
          """
          *, * sale, best *, lightweight *, * reviews, cheap *, how to choose *, * for winter,
          used *, * for travel, * for beginners, how to clean *, * repair, black *, * under 50,
          * under 100, recycled *, * warranty, green *, how to store *, * for summer, blue *,
          * clearance, red *, * gift ideas, * in stock
          """);

  private static final List<String> CLOTHING_PHRASINGS =
      list(
          """
          women's *, men's *, kids' *, waterproof *, * size guide, * for women, * for men,
          breathable *, warm *, how to wash *, vegan *, * for toddlers, packable *, * fit
          """);

  private static final List<String> EQUIPMENT_PHRASINGS =
      list(
          """
          ultralight *, * rental, compact *, * for backpacking, * spare parts, * for festivals,
          how to pack *, * accessories, * weight, * instructions, family *, * comparison
          """);

  private static final List<String> QUESTIONS =
      list(
          """
          returns, track my order, delivery times, opening hours, gift card, store near me,
          discount code, contact us, how to return an item, student discount, click and collect,
          cancel my order, reset password, repair service, price match, how to pitch a tent,
          how to read a map, newsletter, jobs, invoice
          """);

  private static final int TOP_COUNT = 60_000;

  private SampleQueries() {}

  static String csv() {
    var csv = new StringBuilder("query,count\n");
    append(csv, CLOTHING, ANY_PHRASINGS, TOP_COUNT);
    append(csv, EQUIPMENT, ANY_PHRASINGS, TOP_COUNT * 9 / 10);
    append(csv, CLOTHING, CLOTHING_PHRASINGS, TOP_COUNT * 2 / 5);
    append(csv, EQUIPMENT, EQUIPMENT_PHRASINGS, TOP_COUNT * 3 / 10);
    append(csv, QUESTIONS, List.of("*"), TOP_COUNT * 7 / 10);
    return csv.toString();
  }

  private static void append(
      StringBuilder csv, List<String> subjects, List<String> phrasings, int topCount) {
    for (int subject = 0; subject < subjects.size(); subject++) {
      for (int phrasing = 0; phrasing < phrasings.size(); phrasing++) {
        String query = phrasings.get(phrasing).replace("*", subjects.get(subject));
        csv.append(query)
            .append(',')
            .append(topCount / ((subject + 1) * (phrasing + 1)))
            .append('\n');
      }
    }
  }

  private static List<String> list(String text) {
    return List.of(text.strip().split(",\\s+", -1));
  }
}
