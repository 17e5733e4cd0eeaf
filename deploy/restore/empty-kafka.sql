-- Run once Kafka has been replaced by an empty one, before any service starts.

-- Files of queries that were imported before may count again.
delete from typeahead.import_ledger;

-- The titles of crawled pages are suggested again.
update search.seed set sent = null;
