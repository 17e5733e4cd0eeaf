package dev.waymark.common.objectstore;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.ssl.SslBundles;
import org.springframework.boot.ssl.SslManagerBundle;
import org.springframework.http.MediaType;
import org.springframework.util.StreamUtils;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3.model.S3Object;
import software.amazon.awssdk.services.s3.model.UploadPartResponse;
import software.amazon.awssdk.utils.FunctionalUtils;

/// A bucket of Amazon S3, or of anything with its API.
final class S3Store implements ObjectStore {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(2);
  private static final Duration SILENCE_TIMEOUT = Duration.ofSeconds(5);

  private static final int RANGE_NOT_SATISFIABLE = 416;

  /// S3 takes at most 5 GB in a request, and 10,000 parts of at least 5 MB.
  ///
  /// @param patience for each request, since no other time-out ends a write that nobody reads
  record Uploads(long partBytes, Duration patience) {
    static final Uploads USUAL = new Uploads(256 << 20, Duration.ofMinutes(5));
  }

  private final S3Client s3;
  private final String bucket;
  private final Uploads uploads;

  S3Store(ObjectStoreSettings.S3 settings, SslBundles bundles, Uploads uploads) {
    this.uploads = uploads;
    bucket = settings.bucket();
    var http =
        UrlConnectionHttpClient.builder()
            .connectionTimeout(CONNECT_TIMEOUT)
            .socketTimeout(SILENCE_TIMEOUT);
    if (settings.sslBundle() != null) {
      SslManagerBundle tls = bundles.getBundle(settings.sslBundle()).getManagers();
      http.tlsTrustManagersProvider(tls::getTrustManagers)
          .tlsKeyManagersProvider(tls::getKeyManagers);
    }
    S3ClientBuilder client =
        S3Client.builder()
            .region(Region.of(settings.region()))
            .httpClientBuilder(http)
            // Many other makers' servers do not know the checksums that the SDK would add.
            .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
            .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED);
    if (settings.endpoint() != null) {
      client.endpointOverride(settings.endpoint()).forcePathStyle(true);
    }
    if (settings.accessKey() != null) {
      client.credentialsProvider(
          StaticCredentialsProvider.create(
              AwsBasicCredentials.create(settings.accessKey(), settings.secretKey())));
    }
    s3 = client.build();
  }

  @Override
  public void put(ObjectKey key, byte[] content, String mediaType) {
    put(key, RequestBody.fromBytes(content), mediaType);
  }

  @Override
  public void put(ObjectKey key, Path content, String mediaType) {
    try (FileChannel file = FileChannel.open(content)) {
      if (file.size() > uploads.partBytes) {
        putInParts(key, file, mediaType);
      } else {
        put(key, partOf(file, 0), mediaType);
      }
    } catch (SdkException e) {
      throw outage(e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void put(ObjectKey key, RequestBody content, String mediaType) {
    try {
      s3.putObject(
          request ->
              request
                  .bucket(bucket)
                  .key(key.path())
                  .contentType(mediaType)
                  .overrideConfiguration(this::limitTime),
          content);
    } catch (SdkException e) {
      throw outage(e);
    }
  }

  private void putInParts(ObjectKey key, FileChannel file, String mediaType) throws IOException {
    String upload =
        s3.createMultipartUpload(
                request -> request.bucket(bucket).key(key.path()).contentType(mediaType))
            .uploadId();
    try {
      var parts = new ArrayList<CompletedPart>();
      for (long offset = 0; offset < file.size(); offset += uploads.partBytes) {
        int number = parts.size() + 1;
        UploadPartResponse stored =
            s3.uploadPart(
                request ->
                    request
                        .bucket(bucket)
                        .key(key.path())
                        .uploadId(upload)
                        .partNumber(number)
                        .overrideConfiguration(this::limitTime),
                partOf(file, offset));
        parts.add(CompletedPart.builder().partNumber(number).eTag(stored.eTag()).build());
      }
      s3.completeMultipartUpload(request ->
          request
              .bucket(bucket)
              .key(key.path())
              .uploadId(upload)
              .multipartUpload(whole -> whole.parts(parts)));
    } catch (SdkException e) {
      s3.abortMultipartUpload(request -> request.bucket(bucket).key(key.path()).uploadId(upload));
      throw e;
    }
  }

  /// The SDK reads no further than the length, and begins again for each attempt.
  private RequestBody partOf(FileChannel file, long offset) throws IOException {
    return RequestBody.fromContentProvider(
        () ->
            StreamUtils.nonClosing(
                Channels.newInputStream(FunctionalUtils.invokeSafely(() -> file.position(offset)))),
        Math.min(uploads.partBytes, file.size() - offset),
        MediaType.APPLICATION_OCTET_STREAM_VALUE);
  }

  private void limitTime(AwsRequestOverrideConfiguration.Builder request) {
    request.apiCallTimeout(uploads.patience);
  }

  @Override
  public Optional<byte[]> read(ObjectKey key) {
    return read(key, null);
  }

  @Override
  public Optional<byte[]> read(ObjectKey key, long offset, int length) {
    return read(key, "bytes=" + offset + "-" + (offset + length - 1));
  }

  private Optional<byte[]> read(ObjectKey key, @Nullable String range) {
    try {
      return Optional.of(
          s3.getObjectAsBytes(request -> request.bucket(bucket).key(key.path()).range(range))
              .asByteArrayUnsafe());
    } catch (NoSuchKeyException _) {
      return Optional.empty();
    } catch (S3Exception e) {
      if (e.statusCode() == RANGE_NOT_SATISFIABLE) {
        return Optional.of(new byte[0]); // As from a file that has been cut short.
      }
      throw outage(e);
    } catch (SdkException e) {
      throw outage(e);
    }
  }

  @Override
  public Path localFile(ObjectKey key, Path copy) {
    if (Files.exists(copy)) {
      return copy;
    }
    Path draft = copy.resolveSibling("." + UUID.randomUUID());
    try {
      Files.createDirectories(requireNonNull(copy.getParent()));
      s3.getObject(request -> request.bucket(bucket).key(key.path()), draft);
      return Files.move(draft, copy, StandardCopyOption.ATOMIC_MOVE);
    } catch (NoSuchKeyException _) {
      return copy;
    } catch (SdkException e) {
      throw outage(e);
    } catch (IOException e) {
      throw new UnavailableException("The disk for local copies is full or failing", e);
    } finally {
      boolean _ = draft.toFile().delete();
    }
  }

  @Override
  public void delete(ObjectKey key) {
    try {
      s3.deleteObject(request -> request.bucket(bucket).key(key.path()));
    } catch (SdkException e) {
      throw outage(e);
    }
  }

  /// One at a time, since deleting many in one request needs one of those checksums.
  @Override
  public void deleteFolder(ObjectKey folder) {
    try {
      for (S3Object object :
          s3.listObjectsV2Paginator(request -> request.bucket(bucket).prefix(folder.path() + "/"))
              .contents()) {
        s3.deleteObject(request -> request.bucket(bucket).key(object.key()));
      }
    } catch (SdkException e) {
      throw outage(e);
    }
  }

  @Override
  public void close() {
    s3.close();
  }

  private static UnavailableException outage(SdkException cause) {
    return new UnavailableException("The object store is unavailable", cause);
  }
}
