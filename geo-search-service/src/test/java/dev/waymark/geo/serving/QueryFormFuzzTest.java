package dev.waymark.geo.serving;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.testing.Fuzz;
import dev.waymark.common.web.lean.Parameters;
import dev.waymark.common.web.requests.Fields;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.json.JsonMapper;

class QueryFormFuzzTest {
  @Test
  void parameters() {
    Fuzz.of(
            "latitude=52.5&longitude=13.4&radius=3&sort=best&filters.type=gas&status=open&openAt=2027-01-05T18:00:00+01:00&minRating=4&name=ara&offset=0&pagination.size=10&explain=true")
        .refusingWith(InvalidInputException.class)
        .check(query -> isRead(QueryForm.bodyOf(new Parameters(query))));
  }

  @Test
  void bodies() {
    Fuzz.of(
            """
            {"longitude": 13.4, "latitude": 52.5, "radius": 3, "sort": "best", "userID": 1, "pagination": {"offset": 0, "size": 10},
             "filters": {"type": "gas", "status": "open", "openAt": "now", "minRating": 4, "name": "ara"}}
            """)
        .refusingWith(InvalidInputException.class)
        .refusingWith(StreamReadException.class)
        .refusingWith(StreamConstraintsException.class)
        .refusingWith(MismatchedInputException.class)
        .check(body -> isRead(JsonMapper.shared().readTree(body)));
  }

  private static boolean isRead(JsonNode body) {
    return QueryForm.read(Fields.inAnyCase(body), Instant.EPOCH) != null;
  }
}
