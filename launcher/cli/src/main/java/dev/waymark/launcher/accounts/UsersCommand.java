package dev.waymark.launcher.accounts;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

@Command(
    name = "users",
    description = "Manages the people and programs that hold keys.",
    synopsisSubcommandLabel = "COMMAND")
public final class UsersCommand {
  static final class Details {
    @Option(names = "--phone", paramLabel = "NUMBER", description = "A phone number; '' for none.")
    @Nullable String phone;

    @Option(
        names = "--admin",
        negatable = true,
        description = "Whether they have every role on every site, and manage accounts.")
    @Nullable Boolean admin;

    ObjectNode with(@Nullable String name, @Nullable String email) {
      ObjectNode body =
          Session.body().put("name", name).put("email", email).put("admin", admin).removeNulls();
      return phone == null ? body : body.put("phone", phone.isEmpty() ? null : phone);
    }
  }

  @Command(description = "Lists the users.")
  void list(@Mixin Session session) throws IOException, InterruptedException {
    session.list("/users", "id", "name", "email", "admin");
  }

  @Command(description = "Shows a user, or whose key is in use and their roles.")
  void show(
      @Parameters(paramLabel = "ID", arity = "0..1") @Nullable Long id, @Mixin Session session)
      throws IOException, InterruptedException {
    session.show(session.get(id == null ? "/me" : "/users/" + id));
  }

  @Command(description = "Creates a user, who has no key or role yet.")
  void create(
      @Parameters(paramLabel = "NAME") String name,
      @Parameters(paramLabel = "EMAIL") String email,
      @Mixin Details details,
      @Mixin Session session)
      throws IOException, InterruptedException {
    session.show(session.write("POST", "/users", details.with(name, email)));
  }

  @Command(description = "Changes what the options name, and keeps the rest.")
  void change(
      @Parameters(paramLabel = "ID") long id,
      @Option(names = "--name", paramLabel = "NAME", description = "Their name.")
          @Nullable String name,
      @Option(names = "--email", paramLabel = "EMAIL", description = "Their address.")
          @Nullable String email,
      @Mixin Details details,
      @Mixin Session session)
      throws IOException, InterruptedException {
    session.show(session.write("PATCH", "/users/" + id, details.with(name, email)));
  }

  @Command(description = "Deletes a user, with their keys and roles.")
  void delete(@Parameters(paramLabel = "ID") long id, @Mixin Session session)
      throws IOException, InterruptedException {
    session.delete("/users/" + id, "Deleted user " + id + ".");
  }
}
