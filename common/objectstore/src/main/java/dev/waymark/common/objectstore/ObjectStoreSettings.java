package dev.waymark.common.objectstore;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// Where objects are kept: in `s3` if that is set, and otherwise in the folder.
@Validated
@ConfigurationProperties("waymark.object-store")
record ObjectStoreSettings(@Nullable Path folder, @Valid @Nullable S3 s3) {
  /// A bucket that exists.
  ///
  /// @param endpoint null for Amazon's own
  /// @param accessKey null to find credentials as the AWS SDK usually does
  /// @param sslBundle names what to trust, and any certificate to show; null to trust as the JDK
  ///   does
  record S3(
      @NotBlank String bucket,
      @Nullable URI endpoint,
      @DefaultValue("us-east-1") String region,
      @Nullable String accessKey,
      @DefaultValue("") String secretKey,
      @Nullable String sslBundle) {
    @Override
    public String toString() {
      return "S3[" + bucket + "]";
    }
  }
}
