package dev.waymark.gateway.overload;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.lean.Parameters;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/// Which site a request says that it is for. Nothing is checked here, and nothing refused.
record Claims(Directory directory, JsonMapper json) {

  /// Whatever names no site that exists, so that making up names gains no share.
  private static final SiteId NOBODY = new SiteId(Integer.MAX_VALUE);

  private static final Pattern PROPERTY = Pattern.compile("/v1beta/properties/(\\d+)");

  SiteId siteOf(String host, String target, byte[] body) {
    Site site = directory.knownAt(host);
    try {
      if (site == null) {
        site = directory.knownAs(nameIn(target, body));
      }
      return site == null ? NOBODY : site.id();
    } catch (InvalidInputException | JacksonException _) {
      return NOBODY;
    }
  }

  private String nameIn(String target, byte[] body) {
    Matcher property = PROPERTY.matcher(target);
    if (property.lookingAt()) {
      return property.group(1);
    }
    int mark = target.indexOf('?');
    var parameters = new Parameters(mark < 0 ? "" : target.substring(mark + 1));
    String name =
        parameters.text(parameters.names().contains("measurement_id") ? "measurement_id" : "site");
    if (name == null && body.length > 0) {
      name = json.readTree(body).path("site").stringValue(null);
    }
    return requireNonNullElse(name, Site.DEFAULT_NAME);
  }
}
