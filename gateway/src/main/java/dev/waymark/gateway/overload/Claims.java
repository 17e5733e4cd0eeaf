package dev.waymark.gateway.overload;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.lean.Parameters;
import dev.waymark.gateway.api.Operation;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/// Which site a request says that it is for. Nothing is checked here, and nothing refused.
record Claims(Directory directory, JsonMapper json) {

  /// Whatever names no site that exists, so that making up names gains no share.
  private static final SiteId NOBODY = new SiteId(Integer.MAX_VALUE);

  private static final String COLLECTING = "collect";
  private static final Pattern IMAGE = Pattern.compile("/images/([1-9]\\d{0,8})/");
  private static final Pattern PROPERTY = Pattern.compile("/v1beta/properties/([^/:?]+)");

  SiteId siteOf(Operation operation, String target, byte[] body) {
    try {
      Matcher image = IMAGE.matcher(target);
      Site site =
          image.lookingAt()
              ? directory.known(new SiteId(Integer.parseInt(image.group(1))))
              : directory.knownAs(nameIn(operation, target, body));
      return site == null ? NOBODY : site.id();
    } catch (InvalidInputException | JacksonException _) {
      return NOBODY;
    }
  }

  private String nameIn(Operation operation, String target, byte[] body) {
    Matcher property = PROPERTY.matcher(target);
    if (property.lookingAt()) {
      return property.group(1);
    }
    int mark = target.indexOf('?');
    var parameters = new Parameters(mark < 0 ? "" : target.substring(mark + 1));
    String name =
        parameters.text(COLLECTING.equals(operation.serviceRole()) ? "measurement_id" : "site");
    if (name == null && body.length > 0) {
      name = json.readTree(body).path("site").stringValue(null);
    }
    return requireNonNullElse(name, Site.DEFAULT_NAME);
  }
}
