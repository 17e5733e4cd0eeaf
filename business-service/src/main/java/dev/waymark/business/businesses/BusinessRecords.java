package dev.waymark.business.businesses;

import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;

interface BusinessRecords extends JpaRepository<BusinessRecord, Long> {
  Optional<BusinessRecord> findByIdAndSiteId(long id, int siteId);

  @Lock(LockModeType.PESSIMISTIC_WRITE)
  Optional<BusinessRecord> findLockedByIdAndSiteId(long id, int siteId);

  List<BusinessRecord> findBySiteIdAndIdGreaterThanOrderById(int siteId, long after, Limit limit);

  List<BusinessRecord> findBySiteIdAndOwnerIdAndIdGreaterThanOrderById(
      int siteId, long ownerId, long after, Limit limit);
}
