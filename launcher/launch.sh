# shellcheck shell=sh
# What the waymark command of a checkout and that of a release have in common. Both read this in.

fail() {
  echo "$1" >&2
  exit 1
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
needs="Waymark needs a JDK, version 25 or later, on the PATH or in JAVA_HOME."
# This option starts no JVM.
version=$("$java" -fullversion 2>&1) || fail "$needs"
case $version in
  *\"[0-9][!0-9]* | *\"1[0-9][!0-9]* | *\"2[0-4][!0-9]*) fail "$needs This is $version." ;;
esac

# launch JAR CACHE ARGUMENT...: becomes the launcher. CACHE is a folder that it can do without.
launch() {
  jar=$1 cache=$2
  shift 2

  # In the C locale Java would lose every character of an argument that is not ASCII.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) export LC_ALL=C.UTF-8 ;;
  esac

  # The first run of a client command archives the classes that it loads, which speeds up the rest.
  archive=
  case ${1:-} in
    status | suggest | trending | blocklist | cluster | crawl | search | nearby | shorten | report | \
      import | export | users | keys | sites | members)
      if mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ]; then archive=$cache/$1.jsa; fi
      ;;
  esac

  exec "$java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xms16m -Xlog:disable \
    ${archive:+-XX:+AutoCreateSharedArchive "-XX:SharedArchiveFile=$archive"} \
    -jar "$jar" "$@"
}
