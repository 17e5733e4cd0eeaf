package dev.waymark.account.users;

import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.data.repository.ListCrudRepository;

interface ApiKeys extends ListCrudRepository<ApiKey, Long> {
  List<ApiKey> findByUserIdAndIdGreaterThanOrderById(long userId, long after, Limit limit);

  int countByUserId(long userId);
}
