package dev.waymark.launcher.cli;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.launcher.accounts.KeysCommand;
import dev.waymark.launcher.accounts.MembersCommand;
import dev.waymark.launcher.accounts.SitesCommand;
import dev.waymark.launcher.accounts.UsersCommand;
import dev.waymark.launcher.backup.BackupCommand;
import dev.waymark.launcher.backup.RestoreCommand;
import dev.waymark.launcher.client.BlocklistCommand;
import dev.waymark.launcher.client.ClusterCommand;
import dev.waymark.launcher.client.CrawlCommand;
import dev.waymark.launcher.client.ExportCommand;
import dev.waymark.launcher.client.ImportCommand;
import dev.waymark.launcher.client.NearbyCommand;
import dev.waymark.launcher.client.ReportCommand;
import dev.waymark.launcher.client.SearchCommand;
import dev.waymark.launcher.client.ShortenCommand;
import dev.waymark.launcher.client.SuggestCommand;
import dev.waymark.launcher.client.TrendingCommand;
import dev.waymark.launcher.process.LaunchException;
import dev.waymark.launcher.status.StatusCommand;
import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.Terminal;
import dev.waymark.launcher.up.UpCommand;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/// The `waymark` command. It exits with 0 on success, 1 on failure and 2 on a mistake in its usage.
@Command(
    name = "waymark",
    description = "Runs Waymark, the self-hosted discovery stack for websites, and talks to it.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      UpCommand.class,
      StatusCommand.class,
      BackupCommand.class,
      RestoreCommand.class,
      ClusterCommand.class,
      ImportCommand.class,
      ExportCommand.class,
      SuggestCommand.class,
      TrendingCommand.class,
      BlocklistCommand.class,
      CrawlCommand.class,
      SearchCommand.class,
      NearbyCommand.class,
      ShortenCommand.class,
      ReportCommand.class,
      UsersCommand.class,
      KeysCommand.class,
      SitesCommand.class,
      MembersCommand.class
    })
public final class Waymark {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  private Waymark() {}

  static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Waymark())
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler((failure, _, _) -> report(failure))
            .execute(arguments));
  }

  /// Failures that the user can act on are one message. Anything else is a bug, and keeps its
  /// trace.
  private static int report(Exception failure) throws Exception {
    Terminal.tell(
        switch (failure) {
          case CommandException _, LaunchException _ -> String.valueOf(failure.getMessage());
          case NoSuchFileException missing ->
              "There is no such file or folder: " + missing.getFile();
          case AccessDeniedException denied -> "Permission is denied: " + denied.getFile();
          case FileAlreadyExistsException taken -> "A file is in the way: " + taken.getFile();
          case IOException other -> requireNonNullElse(other.getMessage(), other.toString());
          default -> throw failure;
        });
    return CommandLine.ExitCode.SOFTWARE;
  }
}
