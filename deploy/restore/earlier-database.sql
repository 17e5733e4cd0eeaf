-- Run once PostgreSQL has been restored to an earlier time, before any service starts.
--
-- The ids that were given out since then live on in Kafka, in the object store and in callers' own records. Given out
-- again, one would hand a new site another's queries, or overwrite a file. Nothing says how many there were, so each
-- sequence moves on to a number taken from the clock. That also holds when one backup is restored twice.
select schemaname, sequencename,
       setval(format('%I.%I', schemaname, sequencename),
              greatest(last_value,
                       case data_type
                         -- Sites: one for each second since 2027.
                         when 'integer'::regtype then extract(epoch from now() - timestamptz '2027-01-01Z')
                         -- A million for each second since 2027, which JavaScript holds exactly until the year 2312.
                         else extract(epoch from now() - timestamptz '2027-01-01Z') * 1000000
                       end::bigint)) as last_id
from pg_sequences
where schemaname in ('account', 'analytics', 'business', 'search', 'shortener', 'typeahead');
