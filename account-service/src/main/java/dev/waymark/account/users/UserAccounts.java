package dev.waymark.account.users;

import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.data.repository.ListCrudRepository;

interface UserAccounts extends ListCrudRepository<UserAccount, Long> {
  List<UserAccount> findByIdGreaterThanOrderById(long after, Limit limit);

  boolean existsByEmailIgnoreCaseAndIdNot(String email, long id);
}
