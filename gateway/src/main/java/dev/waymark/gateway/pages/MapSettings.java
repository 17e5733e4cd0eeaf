package dev.waymark.gateway.pages;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;
import tools.jackson.databind.json.JsonMapper;

/// Where maps get their tiles. Without that they have none, and no page asks anything of a third
/// party.
///
/// @param tiles a URL with `{z}`, `{x}` and `{y}` in it
/// @param attribution plain text, as the tiles' maker asks for it
@Validated
@ConfigurationProperties("waymark.map")
record MapSettings(
    @DefaultValue("")
        @jakarta.validation.constraints.Pattern(
            regexp = "|https?://(\\{s}\\.)?[\\w.:-]+/\\S*\\{z}\\S*",
            message = "must be like https://tiles.example/{z}/{x}/{y}.png")
        String tiles,
    @DefaultValue("") String attribution) {
  /// As the module that the map imports.
  String asScript() {
    return "export const url = %s;\nexport const attribution = %s;\n"
        .formatted(
            JsonMapper.shared().writeValueAsString(tiles),
            JsonMapper.shared().writeValueAsString(attribution));
  }
}
