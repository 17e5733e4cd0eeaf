// Preloaded, it shifts a process's wall clock by the seconds in the file that CLOCK_OFFSET names: one
// 64-bit integer, which may change at any time. libfaketime would do, but for JVMs spinning under it
// on Arm, and Redis not starting.
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <time.h>

// The C library's own, which can be called even before the dynamic linker can be asked for it.
int __clock_gettime(clockid_t, struct timespec *);

static const volatile long *offset;

__attribute__((constructor)) static void map_offset(void) {
  offset = mmap(NULL, sizeof *offset, PROT_READ, MAP_SHARED, open(getenv("CLOCK_OFFSET"), O_RDONLY | O_CLOEXEC), 0);
}

int clock_gettime(clockid_t clock, struct timespec *now) {
  int result = __clock_gettime(clock, now);
  if (offset && (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE)) {
    now->tv_sec += *offset;
  }
  return result;
}

int gettimeofday(struct timeval *now, void *zone) {
  struct timespec exact;
  clock_gettime(CLOCK_REALTIME, &exact);
  *now = (struct timeval){exact.tv_sec, exact.tv_nsec / 1000};
  return 0;
}

time_t time(time_t *copy) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return copy ? *copy = now.tv_sec : now.tv_sec;
}
