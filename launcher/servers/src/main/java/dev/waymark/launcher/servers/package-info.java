/// Real PostgreSQL, Redis, Kafka and ZooKeeper on loopback. Tests begin at [TestServers].
@NullMarked
package dev.waymark.launcher.servers;

import org.jspecify.annotations.NullMarked;
