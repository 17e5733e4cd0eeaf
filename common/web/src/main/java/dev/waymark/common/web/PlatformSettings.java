package dev.waymark.common.web;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import java.nio.file.Path;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/// What every service is told about itself.
///
/// @param instance its name, which stays the same across restarts
@Validated
@ConfigurationProperties("waymark")
public record PlatformSettings(@NotBlank String instance, @NotNull Path dataDir) {}
