package dev.waymark.launcher.demo;

/// The short links of the imaginary outdoor shop.
final class SampleLinks {
  static final String CSV =
      """
      code,url,title,tags,visits,createdAt,expiresAt
      summer-sale,https://shop.example/sale/summer?utm_source=poster,Summer sale,print|sale,5120,2026-06-01,2026-09-01
      tent-guide,https://shop.example/guides/choosing-a-tent,How to choose a tent,guide,2874,2026-06-12,
      boot-care,https://shop.example/guides/cleaning-boots#leather,Caring for leather boots,guide|print,931,2026-07-03,
      sizes,https://shop.example/help/size-guide,Size guide,help,4406,2026-07-20,
      returns,https://shop.example/help/returns,Returns and repairs,help|print,1265,2026-08-09,
      cafe,https://shop.example/stores/caf%C3%A9,The café at the flagship store,store,318,2026-09-15,
      autumn,https://shop.example/new?utm_source=newsletter&utm_medium=email,Autumn newsletter,newsletter,2210,2026-10-02,
      winter-sale,https://shop.example/sale/winter?utm_source=newsletter,Winter sale,newsletter|sale,3789,2026-12-01,
      """;

  private SampleLinks() {}
}
