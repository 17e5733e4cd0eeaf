package dev.waymark.launcher.accounts;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "members",
    description = "Manages users' roles in the site that --site names.",
    synopsisSubcommandLabel = "COMMAND")
public final class MembersCommand {
  @Command(description = "Lists the site's members.")
  void list(@Mixin Session session) throws IOException, InterruptedException {
    session.list(members(session), "userId", "name", "email", "role");
  }

  @Command(description = "Shows a member's role.")
  void show(@Parameters(paramLabel = "USER_ID") long user, @Mixin Session session)
      throws IOException, InterruptedException {
    session.show(session.get(members(session) + "/" + user));
  }

  @Command(description = "Gives a user a role, in place of any that they have in the site.")
  void set(
      @Parameters(paramLabel = "USER_ID") long user,
      @Parameters(paramLabel = "ROLE", description = "viewer, contributor or editor.") String role,
      @Mixin Session session)
      throws IOException, InterruptedException {
    session.write("PUT", members(session) + "/" + user, Session.body().put("role", role));
    show(user, session);
  }

  @Command(description = "Takes a user's role in the site away.")
  void delete(@Parameters(paramLabel = "USER_ID") long user, @Mixin Session session)
      throws IOException, InterruptedException {
    session.delete(
        members(session) + "/" + user,
        "User %d has no role in the site '%s' now.".formatted(user, session.connection.site()));
  }

  private static String members(Session session) {
    return SitesCommand.pathOf(session.connection.site()) + "/members";
  }
}
