package dev.waymark.common.places.published;

/// One image of a business.
///
/// @param id also its folder in the object store. It ends in its files' extension: `…-jpg`
public record Image(String id, String url, String thumbnailUrl) {
  public static final String FOLDER = "images";

  public static String fileOf(String id) {
    return "full." + extensionOf(id);
  }

  public static String thumbnailOf(String id) {
    return "thumbnail." + extensionOf(id);
  }

  private static String extensionOf(String id) {
    return id.substring(id.lastIndexOf('-') + 1);
  }
}
