package dev.waymark.gateway.callers;

import jakarta.validation.constraints.NotBlank;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

@Validated
@ConfigurationProperties("waymark.security")
record AdminKey(@NotBlank String adminKey) {
  @Override
  public String toString() {
    return "AdminKey[hidden]";
  }
}
