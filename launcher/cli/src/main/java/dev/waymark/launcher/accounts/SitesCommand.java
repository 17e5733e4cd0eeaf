package dev.waymark.launcher.accounts;

import dev.waymark.launcher.client.Gateway;
import dev.waymark.launcher.terminal.CommandException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sites",
    description = "Manages sites and their settings.",
    synopsisSubcommandLabel = "COMMAND")
public final class SitesCommand {
  static String pathOf(String site) {
    return "/sites/" + Gateway.encode(site);
  }

  @Command(description = "Lists the sites that the key may see.")
  void list(@Mixin Session session) throws IOException, InterruptedException {
    session.list("/sites", "name", "propertyId", "measurementId", "timeZone", "currency");
  }

  @Command(description = "Shows a site's identifiers and settings.")
  void show(
      @Parameters(paramLabel = "NAME", arity = "0..1") @Nullable String name,
      @Mixin Session session)
      throws IOException, InterruptedException {
    session.show(session.get(pathOf(name == null ? session.connection.site() : name)));
  }

  @Command(description = "Creates a site.")
  void create(
      @Parameters(paramLabel = "NAME") String name,
      @Mixin SiteOptions options,
      @Mixin Session session)
      throws IOException, InterruptedException {
    session.show(session.write("POST", "/sites", options.toBody().put("name", name)));
  }

  @Command(
      description = "Changes what the options name, and keeps the rest. A list is replaced whole.")
  void change(
      @Parameters(paramLabel = "NAME") String name,
      @Mixin SiteOptions options,
      @Mixin Session session)
      throws IOException, InterruptedException {
    session.show(session.write("PATCH", pathOf(name), options.toBody()));
  }

  @Command(name = "replace-secret", description = "Gives a site a new API secret.")
  void replaceSecret(@Parameters(paramLabel = "NAME") String name, @Mixin Session session)
      throws IOException, InterruptedException {
    session.show(session.write("POST", pathOf(name) + "/secret", Session.body()));
  }

  @Command(description = "Deletes a site and all its data.")
  void delete(
      @Parameters(paramLabel = "NAME") String name,
      @Option(names = "--yes", description = "Confirms that the data is to be erased.")
          boolean confirmed,
      @Mixin Session session)
      throws IOException, InterruptedException {
    if (!confirmed) {
      throw new CommandException(
          "This erases all the data of the site '" + name + "', for good. Add --yes to go ahead.");
    }
    session.delete(pathOf(name), "Deleted the site '" + name + "'.");
  }
}
