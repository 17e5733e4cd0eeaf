package dev.waymark.e2e.input;

import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedPlatform.class)
class PastLimitsTest extends LimitsContract {
  PastLimitsTest(Site site) {
    super(site);
  }
}
