package dev.waymark.e2e.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.search.WebServer;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.harness.CommandResult;
import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.process.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.regex.Pattern;

/// A reader's terminal, in a folder that looks like a checkout. Variables last from one script to
/// the next.
///
/// `curl` and `waymark` are given the site if they name none, or `shop`. The gateway's address
/// becomes the platform's, and every other host under `.example` the website's. A script that names
/// any other host is not run.
final class Shell {
  private static final Pattern GATEWAY =
      Pattern.compile("http://127\\.0\\.0\\.1:8080|https://waymark\\.example");
  private static final Pattern WEBSITE = Pattern.compile("https://[a-z]+\\.example");

  private final Path folder;
  private final String site;
  private final String gateway;
  private final String website;
  private final ProcessBuilder bash;

  Shell(Platform platform, Site site, WebServer web, Path folder) throws IOException {
    this.folder = folder;
    this.site = site.name();
    gateway = platform.launched().url().toString();
    website = web.url("");
    Launcher launcher = platform.launched().launcher();
    Path data = launcher.dataFolder().root();
    ProcessBuilder client = launcher.client();

    Files.createSymbolicLink(folder.resolve("docs"), Checkout.root().resolve("docs"));
    Files.createSymbolicLink(folder.resolve("data"), data);
    Files.createFile(folder.resolve("variables"));
    String waymark =
        """
        #!/bin/sh
        case "$*" in status* | *--site*) ;; *) set -- "$@" --site "$SITE" ;; esac
        exec %s "$@" --data "$DATA"
        """
            .formatted(client.command().stream().collect(joining("' '", "'", "'")));
    Files.setPosixFilePermissions(
        Files.writeString(folder.resolve("waymark"), waymark),
        PosixFilePermissions.fromString("rwx------"));

    bash =
        client
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("output").toFile())
            .redirectError(folder.resolve("errors").toFile());
    bash.environment()
        .putAll(
            Map.of(
                "SITE", site.name(),
                "DATA", data.toString(),
                "WAYMARK_URL", gateway,
                "WAYMARK_KEY", platform.launched().adminKey()));
  }

  CommandResult run(String script) throws IOException, InterruptedException {
    String local = GATEWAY.matcher(script).replaceAll(gateway);
    local = WEBSITE.matcher(local).replaceAll(website).replace("--site shop", "--site " + site);
    assertThat(local.replace(gateway, "").replace(website, ""))
        .as("An example may name only the gateway and hosts under .example")
        .doesNotContain("://");
    String whole =
        """
        set -aeuo pipefail
        . ./variables
        PATH=$PWD:$PATH
        curl() { command curl --disable --fail-with-body --silent --show-error --noproxy '*' --url-query "site=$SITE" "$@"; }
        %s
        export -p >variables
        """
            .formatted(local);
    Process process = bash.command("bash", "-c", whole).start();
    process.getOutputStream().close();
    return new CommandResult(
        process.waitFor(),
        Files.readString(folder.resolve("output")),
        Files.readString(folder.resolve("errors")));
  }
}
