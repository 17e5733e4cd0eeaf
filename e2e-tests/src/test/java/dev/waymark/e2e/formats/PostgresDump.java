package dev.waymark.e2e.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Database;
import dev.waymark.launcher.process.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// A database as one script, with no need for a `pg_dump` of its version: the migrations as they
/// are today, Flyway's histories, every row, and where each sequence stands.
final class PostgresDump {
  private static final String TABLES =
      "select format('%I.%I', schemaname, tablename) from pg_tables where schemaname !~ '^(pg_|information_)' order by 1";

  private final Connection database;
  private final StringBuilder script = new StringBuilder();

  private PostgresDump(Connection database) {
    this.database = database;
  }

  static String of(Connection database) throws IOException, SQLException {
    database.setAutoCommit(false);
    database.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
    var dump = new PostgresDump(database);
    List<String> tables = Database.column(database, TABLES);
    for (String table : tables) {
      if (table.endsWith("_schema_history")) {
        dump.addMigrations(table);
      }
    }
    // Some migrations insert rows. The role lets tables be filled in any order.
    dump.script.append(
        "truncate %s;\nset session_replication_role = replica;\n"
            .formatted(String.join(", ", tables)));
    for (String table : tables) {
      dump.addRows(table);
    }
    dump.add(
        "select format('select setval(%L, %s);', schemaname || '.' || sequencename, last_value) from pg_sequences where last_value is not null order by 1");
    return dump.script.toString();
  }

  private void addMigrations(String history) throws IOException, SQLException {
    script.append(
        "create schema if not exists %1$s;\nset search_path = %1$s;\n"
            .formatted(history.substring(0, history.indexOf('.'))));
    for (String name :
        Database.column(
            database,
            "select script from " + history + " where type = 'SQL' order by installed_rank")) {
      script.append(migrations().get(name));
    }
    add(
        """
        select 'create table %1$s (' || string_agg(concat_ws(' ', attname, format_type(atttypid, atttypmod), 'default ' || pg_get_expr(adbin, adrelid)), ', ' order by attnum) || ');'
        from pg_attribute left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum) where attrelid = '%1$s'::regclass and attnum > 0
        """
            .formatted(history));
  }

  private void addRows(String table) throws SQLException {
    String columns =
        String.join(
            ", ",
            Database.column(
                database,
                "select quote_ident(attname) from pg_attribute where attrelid = '"
                    + table
                    + "'::regclass and attnum > 0 and not attisdropped and attgenerated = '' order by attnum"));
    List<String> rows =
        Database.column(
            database,
            "select quote_literal(whole_row::text) from " + table + " whole_row order by 1");
    if (!rows.isEmpty()) {
      script.append(
          "insert into %1$s (%2$s) overriding system value select %2$s from unnest(array[\n  %3$s\n]::%1$s[]);\n"
              .formatted(table, columns, String.join(",\n  ", rows)));
    }
  }

  private void add(String query) throws SQLException {
    Database.column(database, query).forEach(line -> script.append(line).append('\n'));
  }

  /// Fails at once where a service would wait for good: on a migration that has been edited since.
  static void assertMigrationsAreUnchanged(String script) throws IOException {
    migrations()
        .forEach((name, text) ->
            assertThat(script.contains(name) && !script.contains(text))
                .withFailMessage(
                    "%s differs from the one that the stored data was made with. See docs/formats.md",
                    name)
                .isFalse());
  }

  /// The checkout's, by their files' names.
  private static Map<String, String> migrations() throws IOException {
    var texts = new HashMap<String, String>();
    for (Path parent : List.of(Checkout.root(), Checkout.root().resolve("common"))) {
      try (Stream<Path> modules = Files.list(parent)) {
        for (Path folder :
            modules
                .map(module -> module.resolve("src/main/resources/db"))
                .filter(Files::exists)
                .toList()) {
          try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
              texts.put(file.getFileName().toString(), Files.readString(file));
            }
          }
        }
      }
    }
    return texts;
  }
}
