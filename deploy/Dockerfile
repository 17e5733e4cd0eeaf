# The image of any service, which SERVICE names by its module. The context is the project's root.

# Jars are the same for every processor, so this runs once, natively, for all services and platforms.
FROM --platform=$BUILDPLATFORM maven:3.10-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --quiet -Dmaven.test.skip --also-make \
      --projects "$(echo gateway count-aggregator *-service | tr ' ' ,)" package

# Sets Waymark's own jars apart, so that a release which changes no library pulls only those.
FROM build AS layers
ARG SERVICE
RUN mkdir -p /layers/libraries /layers/waymark/lib /layers/state/data /layers/state/objects \
 && mv "$SERVICE/target/lib" /layers/libraries/ \
 && mv "$SERVICE/target/$SERVICE.jar" /layers/waymark/service.jar \
 && find /layers/libraries/lib \( -name 'common-*' -o -name 'console-*' \) -exec mv -t /layers/waymark/lib {} +

# Nothing runs in this stage, so building for another processor needs no emulator.
FROM eclipse-temurin:25-jre
COPY --from=layers /layers/libraries/ /opt/waymark/
COPY --from=layers /layers/waymark/ /opt/waymark/
COPY --from=layers --chown=10001:10001 /layers/state/ /var/lib/waymark/
USER 10001:10001
ENV WAYMARK_DATADIR=/var/lib/waymark/data
# The heap may take half of the container's memory. The rest is for the JVM itself, DuckDB,
# RocksDB and mapped files.
ENV JDK_JAVA_OPTIONS=-XX:MaxRAMPercentage=50
EXPOSE 8080 8081
ENTRYPOINT ["java", "-XX:+UseG1GC", "-XX:+UseCompactObjectHeaders", "-XX:+ExitOnOutOfMemoryError", "--sun-misc-unsafe-memory-access=allow", "-jar", "/opt/waymark/service.jar"]
