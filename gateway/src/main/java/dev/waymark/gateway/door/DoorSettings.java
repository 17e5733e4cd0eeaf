package dev.waymark.gateway.door;

import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// @param idleTimeout how long a connection may be silent. It must be longer than an upload may
///   wait for its turn, during which nothing of it is read.
@Validated
@ConfigurationProperties("waymark.gateway")
record DoorSettings(@DefaultValue("2m") @DurationMin(millis = 1) Duration idleTimeout) {}
