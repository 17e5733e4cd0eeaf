package dev.waymark.e2e.servers;

import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;

/// A private authority with a certificate for the servers and one for their clients, and a stranger
/// who has signed neither. They are made anew for each run.
public record Certificates(Path folder) {
  public static final String STORE_PASSWORD = "only-for-this-run";

  public static Certificates make(Path folder, List<String> serverNames)
      throws IOException, InterruptedException, GeneralSecurityException {
    var made = new Certificates(PrivateFiles.createFolder(folder));
    made.issue("authority", "-ext", "bc:c");
    made.issue("stranger", "-ext", "bc:c");
    made.issue("client", "-signer", "authority");
    made.issue(
        "server", "-signer", "authority", "-ext", "san=dns:" + String.join(",dns:", serverNames));
    return made;
  }

  /// The certificate in PEM.
  public String certificate(String holder) {
    return folder.resolve(holder + ".crt").toString();
  }

  /// The private key in PEM.
  public String key(String holder) {
    return folder.resolve(holder + ".key").toString();
  }

  public String keyAndCertificate(String holder) {
    return folder.resolve(holder + ".pem").toString();
  }

  /// The same in PKCS #12.
  public String store(String holder) {
    return folder.resolve(holder + ".p12").toString();
  }

  private void issue(String holder, String... options)
      throws IOException, InterruptedException, GeneralSecurityException {
    var command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-genkeypair"));
    Collections.addAll(command, "-keystore", store("all"), "-storepass", STORE_PASSWORD);
    Collections.addAll(command, "-alias", holder, "-dname", "CN=" + holder);
    Collections.addAll(command, "-keyalg", "RSA", "-keysize", "2048");
    Collections.addAll(command, options);
    Commands.run(command);
    export(holder);
  }

  private void export(String holder) throws IOException, GeneralSecurityException {
    char[] password = STORE_PASSWORD.toCharArray();
    KeyStore all = KeyStore.getInstance(new File(store("all")), password);
    String key = pem("PRIVATE KEY", all.getKey(holder, password).getEncoded());
    String certificate = pem("CERTIFICATE", all.getCertificate(holder).getEncoded());
    PrivateFiles.write(Path.of(key(holder)), key);
    PrivateFiles.write(Path.of(certificate(holder)), certificate);
    PrivateFiles.write(Path.of(keyAndCertificate(holder)), key + certificate);

    KeyStore own = KeyStore.getInstance("PKCS12");
    own.load(null, null);
    own.setKeyEntry(
        holder, all.getKey(holder, password), password, all.getCertificateChain(holder));
    try (OutputStream out = Files.newOutputStream(Path.of(store(holder)))) {
      own.store(out, password);
    }
  }

  private static String pem(String label, byte[] content) {
    return "-----BEGIN %s-----\n%s\n-----END %s-----\n"
        .formatted(label, Base64.getMimeEncoder().encodeToString(content), label);
  }
}
