package dev.waymark.launcher.accounts;

import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "keys", description = "Manages users' keys.", synopsisSubcommandLabel = "COMMAND")
public final class KeysCommand {
  static final class Holder {
    @Parameters(
        paramLabel = "USER_ID",
        arity = "0..1",
        description = "Default: the holder of the key in use.")
    @Nullable Long id;

    String keysPath(Session session) throws IOException, InterruptedException {
      long user = id != null ? id : session.get("/me").path("id").asLong();
      if (user == 0) {
        throw new CommandException(
            "The configured admin key belongs to no user. Give a user's id; `waymark users list` has them.");
      }
      return "/users/" + user + "/keys";
    }
  }

  @Command(description = "Lists a user's keys, without their secrets.")
  void list(@Mixin Holder holder, @Mixin Session session) throws IOException, InterruptedException {
    session.list(holder.keysPath(session), "id", "name", "createdAt");
  }

  @Command(description = "Shows a key's name and holder.")
  void show(@Parameters(paramLabel = "ID") long id, @Mixin Session session)
      throws IOException, InterruptedException {
    session.show(session.get("/keys/" + id));
  }

  @Command(description = "Creates a key, and prints it alone on standard output.")
  void create(
      @Mixin Holder holder,
      @Option(names = "--name", paramLabel = "NAME", description = "What the key is for.")
          @Nullable String name,
      @Mixin Session session)
      throws IOException, InterruptedException {
    JsonNode key =
        session.write("POST", holder.keysPath(session), Session.body().put("name", name));
    if (session.json) {
      Terminal.print(key);
    } else {
      Terminal.tell("Created key " + key.path("id") + ". Keep it now: it cannot be shown again.");
      Terminal.print(key.path("key").asString());
    }
  }

  @Command(description = "Renames a key.")
  void change(
      @Parameters(paramLabel = "ID") long id,
      @Option(
              names = "--name",
              paramLabel = "NAME",
              required = true,
              description = "What the key is for; '' for no name.")
          String name,
      @Mixin Session session)
      throws IOException, InterruptedException {
    session.show(
        session.write(
            "PATCH", "/keys/" + id, Session.body().put("name", name.isEmpty() ? null : name)));
  }

  @Command(description = "Revokes a key.")
  void delete(@Parameters(paramLabel = "ID") long id, @Mixin Session session)
      throws IOException, InterruptedException {
    session.delete("/keys/" + id, "Revoked key " + id + ".");
  }
}
