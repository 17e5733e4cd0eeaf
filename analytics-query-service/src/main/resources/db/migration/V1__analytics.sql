-- A day is a number: the days from 1970-01-01 to a date in the site's time zone.

-- Every Parquet file in the object store, entered before it is put there.
create table event_file (
  id         bigint generated always as identity primary key,
  site_id    integer not null,
  checksum   bigint, -- CRC-32C, once it has been put.
  discard_at timestamptz -- Null while it is in use.
);
create index event_file_by_site on event_file (site_id);
create index event_file_to_discard on event_file (discard_at) where discard_at is not null;

-- What has been accepted and not yet built, in order: a day's events in a file, or an erasure.
create table inbox (
  id            bigint generated always as identity primary key,
  site_id       integer not null,
  file_id       bigint references event_file on delete cascade,
  day           integer,
  events        bigint,
  erased_client bigint,
  added_at      timestamptz not null default clock_timestamp()
);
create index inbox_by_site on inbox (site_id, id);
create index inbox_by_file on inbox (file_id);

create table topic_position (
  topic_id    uuid,
  partition   integer,
  next_offset bigint not null,
  newest_time bigint not null, -- The latest timestamp of any record taken.
  primary key (topic_id, partition)
);

create table finished_import (
  id      uuid primary key,
  site_id integer not null
);

create table layer (
  file_id    bigint primary key references event_file on delete cascade,
  site_id    integer not null,
  day        integer not null,
  is_current boolean not null default true,
  revision   integer not null default 0,
  content    json    not null
);
create index layer_by_site on layer (site_id, day, file_id) where is_current;

-- Each kind of sketch has a column, so that a report reads only those it needs. They do not compress.
create table cube_part (
  file_id            bigint references event_file on delete cascade,
  cube               text,
  cells              bytea not null,
  users              bytea storage external not null,
  active_users       bytea storage external not null,
  purchasers         bytea storage external not null,
  sessions           bytea storage external not null,
  engaged_sessions   bytea storage external not null,
  converted_sessions bytea storage external not null,
  primary key (file_id, cube)
);

create table client_day (
  client_key   bigint,
  first_micros bigint not null,
  last_micros  bigint not null,
  session_mask bigint not null,
  tail_micros  bigint not null,
  head_mask    bigint not null default 0,
  site_id      integer,
  day          integer,
  primary key (site_id, client_key, day)
);
create index client_day_by_day on client_day using brin (day);

-- A session sets one bit in each third of a mask.
create function may_share_a_session(one bigint, other bigint) returns boolean immutable
return one & other & 2097151 <> 0 and (one & other) >> 21 & 2097151 <> 0 and (one & other) >> 42 <> 0;

-- The purchases and refunds that have been counted.
create table sale (
  site_id    integer,
  day        integer not null,
  client_key bigint  not null,
  event_id   bigint  not null,
  identity   text,
  primary key (site_id, identity)
);
create index sale_by_client on sale (site_id, client_key);
create index sale_by_day on sale using brin (day);

-- How often each set of dimensions that no cube covers has been asked for.
create table exploration (
  id         bigint generated always as identity,
  site_id    integer,
  cube       text,
  times      bigint      not null,
  last_asked timestamptz not null,
  primary key (site_id, cube)
);
