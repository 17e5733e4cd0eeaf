package dev.waymark.typeahead.commands;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class DeletionController {
  private final ScoreCommands commands;

  DeletionController(ScoreCommands commands) {
    this.commands = commands;
  }

  @DeleteMapping("/api/v1/queries")
  @Requires(Role.EDITOR)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void deleteQuery(Access access, @RequestParam String q) {
    SiteId site = access.site();
    switch (Query.parse(q)) {
      case Query.Parsed.Valid(Query query) -> commands.delete(site, query);
      case Query.Parsed.Blank() -> throw new InvalidInputException("q", "must not be blank");
      case Query.Parsed.TooLong() -> {} // It cannot have been stored, so it is gone already.
    }
  }
}
