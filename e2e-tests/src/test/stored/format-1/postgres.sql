create schema if not exists account;
set search_path = account;
create table user_account (
  id         bigint generated always as identity primary key,
  name       text        not null,
  email      text        not null,
  phone      text,
  admin      boolean     not null,
  created_at timestamptz not null
);
create unique index user_account_email on user_account (upper(email));

create table api_key (
  id         bigint generated always as identity primary key,
  user_id    bigint      not null references user_account on delete cascade,
  hash       text        not null unique,
  name       text,
  created_at timestamptz not null
);
create index api_key_user on api_key (user_id, id);

create table site (
  id             integer generated always as identity (start with 2) primary key,
  name           text        not null unique,
  measurement_id text        not null unique,
  api_secret     text        not null,
  time_zone      text        not null,
  currency       text        not null,
  origins        text[]      not null,
  short_domains  text[]      not null,
  key_events     text[]      not null,
  currency_rates jsonb       not null,
  retention_days integer,
  search_url     text,
  blocklist      text[]      not null,
  created_at     timestamptz not null
);
create unique index site_name_in_any_case on site (upper(name));
create index site_short_domains on site using gin (short_domains);

insert into site overriding system value
values (1, 'default', 'G-' || upper(right(gen_random_uuid()::text, 10)),
        encode(sha256((gen_random_uuid()::text || gen_random_uuid()::text)::bytea), 'hex'),
        'UTC', 'USD', '{}', '{}', '{purchase}', '{}', null, null, '{}', date_trunc('milliseconds', now()));

create table member (
  site_id integer not null references site on delete cascade,
  user_id bigint  not null references user_account on delete cascade,
  role    text    not null,
  primary key (site_id, user_id)
);
create index member_user on member (user_id, site_id);

-- Kept for ever, so that a service that was away still learns what to purge.
create table deleted_site (
  id         integer primary key,
  name_hash  integer     not null,
  deleted_at timestamptz not null default clock_timestamp()
);
create index deleted_site_name on deleted_site (name_hash);

-- The latest changes, in the order of their commits. The first row only gives the log a cursor.
create table change (
  revision bigint generated always as identity primary key,
  cursor   text not null unique default gen_random_uuid(),
  user_id  bigint,
  site_id  integer
);
insert into change default values;
create table account.flyway_schema_history (installed_rank integer, version character varying(50), description character varying(200), type character varying(20), script character varying(1000), checksum integer, installed_by character varying(100), installed_on timestamp without time zone default now(), execution_time integer, success boolean);
create schema if not exists analytics;
set search_path = analytics;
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
create table analytics.flyway_schema_history (installed_rank integer, version character varying(50), description character varying(200), type character varying(20), script character varying(1000), checksum integer, installed_by character varying(100), installed_on timestamp without time zone default now(), execution_time integer, success boolean);
create schema if not exists analytics;
set search_path = analytics;
-- One row for each file whose rows add up, kept for as long as its site.
create table import_ledger (
  site_id        integer not null,
  kind           text    not null,
  hash           text    not null,
  interpretation text    not null,
  id             uuid    not null unique default gen_random_uuid(),
  today          date    not null,
  result         json,
  primary key (site_id, kind, hash, interpretation)
);

create table import_job (
  id       uuid        primary key,
  site_id  integer     not null,
  kind     text        not null,
  report   json        not null,
  heard_at timestamptz not null
);
create table analytics.import_schema_history (installed_rank integer, version character varying(50), description character varying(200), type character varying(20), script character varying(1000), checksum integer, installed_by character varying(100), installed_on timestamp without time zone default now(), execution_time integer, success boolean);
create schema if not exists business;
set search_path = business;
create sequence business_id;

create table business (
  id            bigint primary key default nextval('business_id'),
  site_id       integer not null,
  owner_id      bigint not null,
  external_id   text collate "C",
  -- Whether an editor gave the external id, which is then the site's and not the owner's.
  curated       boolean not null,
  version       integer not null,
  name          text not null,
  description   text,
  latitude      double precision not null,
  longitude     double precision not null,
  geohash       text collate "C" not null,
  type          text,
  status        text not null,
  address       text,
  phone         text,
  website       text,
  rating        double precision,
  rating_count  integer,
  opening_hours text,
  time_zone     text,
  country       text,
  images        text[] not null default '{}',
  created_at    timestamptz not null,
  updated_at    timestamptz not null
);

create index business_site on business (site_id, id);
create index business_owner on business (owner_id, site_id, id);
create index business_external_id on business (external_id) where external_id is not null;
-- Businesses with one name and position, in the order in which an import matches them.
create index business_position on business (latitude, longitude, hashtext(name), (external_id is not null), id);

-- The geohash index. A cell of any length is one range of it, and it holds all that a search needs, so that loading a cell
-- visits no table. An entry has at most 2,704 bytes, so the few businesses with longer hours have an index of their own.
create index business_cell on business (site_id, geohash)
  include (id, version, name, latitude, longitude, type, status, rating, rating_count, opening_hours, time_zone, country)
  where coalesce(octet_length(opening_hours), 0) <= 1000;
create index business_cell_long on business (site_id, geohash) where octet_length(opening_hours) > 1000;

-- Folders of the object store that nothing refers to, or will not unless an upload completes.
create table debris (
  folder text primary key,
  due    timestamptz not null
);

create table outbox (
  id    bigint generated always as identity primary key,
  keys  text not null,
  trace text not null
);

-- All that geo-search-service reads. A change to these needs views of a new version beside them.
create view published_business_v1 as
select id, site_id, external_id, version, name, description, latitude, longitude, type, status, address, phone, website,
       rating, rating_count, opening_hours, time_zone, country, images, created_at, updated_at
from business;

create view published_cell_v1 as
select site_id, geohash, id, version, name, latitude, longitude, type, status, rating, rating_count, opening_hours, time_zone, country
from business where coalesce(octet_length(opening_hours), 0) <= 1000
union all
select site_id, geohash, id, version, name, latitude, longitude, type, status, rating, rating_count, opening_hours, time_zone, country
from business where octet_length(opening_hours) > 1000;
create table business.flyway_schema_history (installed_rank integer, version character varying(50), description character varying(200), type character varying(20), script character varying(1000), checksum integer, installed_by character varying(100), installed_on timestamp without time zone default now(), execution_time integer, success boolean);
create schema if not exists search;
set search_path = search;
-- Everything in the object store is entered here before it is put, so that none is ever lost track of.
create table object (
  id bigint generated always as identity primary key,
  site_id integer not null,
  kind text not null check (kind in ('PAGES', 'INDEX')),
  bytes bigint not null,
  sealed boolean not null default false, -- Against new pages, since it is about to go.
  created_at timestamptz not null default now()
);
create index on object (site_id, kind);

-- The document index. A URL that redirects has a row with an alias and no record.
create table page (
  site_id integer not null,
  id bigint not null,
  url text not null,
  imported boolean not null,
  crawl_id bigint, -- The last that saw it.
  alias_of bigint,
  title text,
  checksum bigint, -- Of what was stored.
  fingerprint bigint, -- Of what it says.
  etag text,
  last_modified text,
  object_id bigint,
  record_offset integer,
  record_length integer,
  links bytea not null,
  stored_at timestamptz not null default now(),
  primary key (site_id, id)
);
create index on page (object_id);
alter table page alter links set storage external;

create table crawl (
  id bigint generated always as identity primary key,
  site_id integer not null,
  series bigint, -- The first crawl, if this is a repeat.
  plan jsonb not null,
  state text not null default 'running' check (state in ('running', 'done', 'failed', 'cancelled')),
  fetching boolean not null default true, -- While it runs and does not fetch, it waits for the index.
  rechecking boolean not null default false,
  admitted bigint not null default 0,
  fetched integer not null default 0,
  unchanged integer not null default 0,
  indexed integer not null default 0,
  errors integer not null default 0,
  reason text,
  started_at timestamptz not null default now(),
  stored_at timestamptz, -- When it had fetched everything.
  finished_at timestamptz,
  repeat_every interval -- Only the last of a series has it.
);
create index on crawl (site_id, id);
create index on crawl (id) where state = 'running' or repeat_every is not null;

create table frontier (
  site_id integer not null,
  crawl_id bigint not null,
  id bigint not null,
  arrival bigint generated always as identity (cache 1000),
  origin text not null,
  url text not null,
  sitemap boolean not null,
  depth integer not null,
  staleness integer not null,
  attempts integer not null default 0,
  state text not null default 'waiting' check (state in ('waiting', 'taken', 'done', 'absent')),
  primary key (crawl_id, id)
);
create index on frontier (crawl_id, origin, attempts, depth, arrival) where state = 'waiting';

-- Checksums of what a crawl has read, by which it knows that a page tells nothing new.
create table seen (
  site_id integer not null,
  crawl_id bigint not null,
  checksum bigint not null,
  primary key (crawl_id, checksum)
);

-- A scheme, host and port within a crawl.
create table origin (
  site_id integer not null,
  crawl_id bigint not null,
  origin text not null,
  host text not null,
  robots bytea,
  robots_read_at timestamptz,
  delay_ms integer not null,
  failures integer not null default 0, -- Since its last answer.
  given_up boolean not null default false,
  served text, -- The last URL at which it gave this crawl a page.
  last_turn_at timestamptz not null default '-infinity',
  primary key (crawl_id, origin)
);

-- All crawls of all sites share a host's patience.
create table host (
  name text primary key,
  paused_at timestamptz not null default now(),
  free_at timestamptz not null default now()
);

-- A crawler's lease on some of a frontier's URLs.
create table turn (
  id bigint generated always as identity primary key,
  crawl_id bigint not null,
  host text not null,
  alone boolean not null,
  urls bigint[] not null,
  renewed_at timestamptz not null default now(),
  expires_at timestamptz not null
);

create table problem (
  id bigint generated always as identity primary key,
  site_id integer not null,
  crawl_id bigint not null,
  url text not null,
  kind text not null check (kind in ('error', 'skipped')),
  reason text not null
);
create index on problem (crawl_id, id);

-- Counts the changes to a site's pages that ask for a new version of its index.
create table index_request (
  site_id integer primary key,
  latest bigint not null,
  rebuild bigint not null -- The latest that asked to start from nothing.
);

create table index_version (
  site_id integer primary key,
  version bigint not null,
  request bigint not null, -- The latest that it answers.
  files jsonb not null, -- Lucene's names, and their objects.
  pages integer not null,
  lost_pages integer not null
);

-- The titles that are suggested, and the outbox for them: a row is work while sent differs from wanted.
create table seed (
  site_id integer not null,
  query text not null,
  score double precision not null,
  wanted boolean not null,
  sent boolean,
  primary key (site_id, query)
);
create index on seed (site_id) where sent is distinct from wanted;

create table pin (
  id bigint generated always as identity,
  site_id integer not null,
  key text not null,
  query text not null,
  links jsonb not null,
  primary key (site_id, key)
);

create table pin_revision (
  site_id integer primary key,
  revision bigint not null
);

create table miss (
  site_id integer not null,
  query text not null,
  searches bigint not null,
  clients bigint[], -- Null once there have been enough.
  searched_at timestamptz not null default now(),
  primary key (site_id, query)
);
create table search.flyway_schema_history (installed_rank integer, version character varying(50), description character varying(200), type character varying(20), script character varying(1000), checksum integer, installed_by character varying(100), installed_on timestamp without time zone default now(), execution_time integer, success boolean);
create schema if not exists shortener;
set search_path = shortener;
create sequence link_id;

-- A row outlives its link, so that its code is never used again. It then has no url, and once its
-- site is deleted, the site id 0.
create table link (
  site_id        integer not null,
  id             bigint not null default nextval('link_id'),
  code           text collate "C" not null,
  -- Empty for a link that answers on every host.
  domain         text collate "C" not null,
  url            text,
  owner_id       bigint not null,
  -- Whether its owner gets it again by sending its url.
  reusable       boolean not null default false,
  title          text,
  tags           text[] not null default '{}',
  created_at     timestamptz not null,
  expires_at     timestamptz,
  max_visits     integer,
  -- Kept up only while there is a limit.
  used_visits    bigint not null default 0,
  -- Those that an import brought, which belong to no day.
  carried_visits bigint not null default 0,
  primary key (site_id, id)
);

-- A domain may pass to another site, which then starts afresh on it.
create unique index link_address on link (code, domain, (case when domain = '' then 0 else site_id end));

create index link_owner on link (owner_id, site_id, id);

-- Today's rows are rewritten again and again, and the spare room lets that happen within a page.
create table visit_day (
  site_id   integer not null,
  day       date not null,
  link_id   bigint not null,
  desktop   bigint not null,
  mobile    bigint not null,
  tablet    bigint not null,
  other     bigint not null,
  visits    bigint generated always as (desktop + mobile + tablet + other),
  -- Those without a referrer.
  direct    bigint not null,
  -- Visits by host.
  referrers jsonb not null,
  primary key (site_id, link_id, day)
) with (fillfactor = 80);

-- The last batch of visits that has been counted from each process.
create table visit_source (
  id       uuid primary key,
  sequence bigint not null,
  heard_at timestamptz not null
);

create table outbox (
  id    bigint generated always as identity primary key,
  keys  text not null,
  trace text not null
);

create view counted_link as
select link.*,
       greatest(used_visits, carried_visits + coalesce(
         (select sum(visits)::bigint from visit_day where site_id = link.site_id and link_id = link.id), 0)) as visits
from link;
create table shortener.flyway_schema_history (installed_rank integer, version character varying(50), description character varying(200), type character varying(20), script character varying(1000), checksum integer, installed_by character varying(100), installed_on timestamp without time zone default now(), execution_time integer, success boolean);
create schema if not exists typeahead;
set search_path = typeahead;
-- One row for each file whose rows add up, kept for as long as its site.
create table import_ledger (
  site_id        integer not null,
  kind           text    not null,
  hash           text    not null,
  interpretation text    not null,
  id             uuid    not null unique default gen_random_uuid(),
  today          date    not null,
  result         json,
  primary key (site_id, kind, hash, interpretation)
);

create table import_job (
  id       uuid        primary key,
  site_id  integer     not null,
  kind     text        not null,
  report   json        not null,
  heard_at timestamptz not null
);
create table typeahead.import_schema_history (installed_rank integer, version character varying(50), description character varying(200), type character varying(20), script character varying(1000), checksum integer, installed_by character varying(100), installed_on timestamp without time zone default now(), execution_time integer, success boolean);
truncate account.api_key, account.change, account.deleted_site, account.flyway_schema_history, account.member, account.site, account.user_account, analytics.client_day, analytics.cube_part, analytics.event_file, analytics.exploration, analytics.finished_import, analytics.flyway_schema_history, analytics.import_job, analytics.import_ledger, analytics.import_schema_history, analytics.inbox, analytics.layer, analytics.sale, analytics.topic_position, business.business, business.debris, business.flyway_schema_history, business.outbox, search.crawl, search.flyway_schema_history, search.frontier, search.host, search.index_request, search.index_version, search.miss, search.object, search.origin, search.page, search.pin, search.pin_revision, search.problem, search.seed, search.seen, search.turn, shortener.flyway_schema_history, shortener.link, shortener.outbox, shortener.visit_day, shortener.visit_source, typeahead.import_job, typeahead.import_ledger, typeahead.import_schema_history;
set session_replication_role = replica;
insert into account.api_key (id, user_id, hash, name, created_at) overriding system value select id, user_id, hash, name, created_at from unnest(array[
  '(1,1,b43132b6f39c397da7e1c50c06055f994f050f526e58f4012d56e9d81c3fea10,,"2027-01-08 10:24:43.789+00")',
  '(2,2,97cc57d2c6e1dd803a2b1457f780c6866406708e53e15f8de7bd5dea8261925e,,"2027-01-08 10:24:43.819+00")'
]::account.api_key[]);
insert into account.change (revision, cursor, user_id, site_id) overriding system value select revision, cursor, user_id, site_id from unnest(array[
  '(1,f67a42cb-8684-4f0c-9839-8e17de041225,,)',
  '(10,6c9b2b95-bbca-4423-b833-04a3b0803e57,3,)',
  '(11,40145cae-a9f4-4f33-a66c-f1b4a4080c78,3,)',
  '(12,409c58ad-5244-48bd-8358-fb58b7e0770d,3,)',
  '(13,d40ca6ff-d071-48ca-a8f1-72fd9e19c079,,2)',
  '(2,40fb8770-a494-4337-bad9-aeb10219145f,,2)',
  '(3,4bdf71c0-ebe6-497a-aa81-898145fd7552,1,)',
  '(4,82c015ba-0139-4313-88fb-117fa9e71b66,1,)',
  '(5,52ce0a08-e985-49ba-9647-d4c4f0b7de3f,1,)',
  '(6,5e0cdef9-a8ba-4fd0-8a46-31ac200ab179,2,)',
  '(7,9285820a-6e15-4f2b-a0c2-acb60986fea7,2,)',
  '(8,05f2df64-480c-442a-aec3-70d14441d211,2,)',
  '(9,ad1ca420-bb03-43d6-816e-38dd6bb08ab8,3,)'
]::account.change[]);
insert into account.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) overriding system value select installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success from unnest(array[
  '(0,,"<< Flyway Schema Creation >>",SCHEMA,"""account""",,waymark,"2027-01-08 10:24:29.610049",0,t)',
  '(1,1,accounts,SQL,V1__accounts.sql,-1116387978,waymark,"2027-01-08 10:24:29.667306",39,t)'
]::account.flyway_schema_history[]);
insert into account.member (site_id, user_id, role) overriding system value select site_id, user_id, role from unnest(array[
  '(2,1,EDITOR)',
  '(2,2,EDITOR)',
  '(2,3,EDITOR)'
]::account.member[]);
insert into account.site (id, name, measurement_id, api_secret, time_zone, currency, origins, short_domains, key_events, currency_rates, retention_days, search_url, blocklist, created_at) overriding system value select id, name, measurement_id, api_secret, time_zone, currency, origins, short_domains, key_events, currency_rates, retention_days, search_url, blocklist, created_at from unnest(array[
  '(1,default,G-8BCB9493C3,3706971cabb75e68bbaf36015faf364443d0d83a08ac99f1bd611ac51265f190,UTC,USD,{},{},{purchase},{},,,{},"2027-01-08 10:24:29.691+00")',
  '(2,boathouse,G-WUW31H3BVK,1723aa58dc588d98c87096e7f0764eb68470983d072b48be8baa6b856e831e9f,Europe/Berlin,EUR,{},{},{purchase},{},,,{theft},"2027-01-08 10:24:43.621+00")'
]::account.site[]);
insert into account.user_account (id, name, email, phone, admin, created_at) overriding system value select id, name, email, phone, admin, created_at from unnest(array[
  '(1,editor,7d1a5362-9317-47e9-8d9c-1b74337439c2@example.com,,f,"2027-01-08 10:24:43.736+00")',
  '(2,editor,e2fd7190-0be6-4f43-8648-ab6dfec424af@example.com,,f,"2027-01-08 10:24:43.8+00")',
  '(3,editor,464c25f4-29f0-4a29-9753-8dad0ab05f9b@example.com,,f,"2027-01-08 10:24:43.833+00")'
]::account.user_account[]);
insert into analytics.client_day (client_key, first_micros, last_micros, session_mask, tail_micros, head_mask, site_id, day) overriding system value select client_key, first_micros, last_micros, session_mask, tail_micros, head_mask, site_id, day from unnest(array[
  '(-4663963804496260099,1591009200000000,1591009200000000,0,1591009200000000,0,2,18414)',
  '(7467789827989078958,1591005600000000,1591005900000000,0,1591005600000000,0,2,18414)',
  '(7467789827989078958,1591050600000000,1591050600000000,0,1591050600000000,0,2,18415)'
]::analytics.client_day[]);
insert into analytics.cube_part (file_id, cube, cells, users, active_users, purchasers, sessions, engaged_sessions, converted_sessions) overriding system value select file_id, cube, cells, users, active_users, purchasers, sessions, engaged_sessions, converted_sessions from unnest(array[
  E'(2,campaign,"\\\\x0000000200000008286469726563742900000006286e6f6e6529000000082864697265637429000000064469726563743ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a6e6577736c657474657200000009286e6f74207365742900000009286e6f7420736574290000000a556e61737369676e656440000000000000003ff00000000000003ff00000000000003ff00000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x0000000c0201070e03080104dbebf2060000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07")',
  E'(2,campaign_event,"\\\\x0000000300000008286469726563742900000006286e6f6e652900000008286469726563742900000009706167655f766965773ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a6e6577736c657474657200000009286e6f74207365742900000009286e6f74207365742900000009706167655f766965773ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000041124f80000000000000000000000000000000000000000a6e6577736c657474657200000009286e6f74207365742900000009286e6f7420736574290000000870757263686173653ff000000000000000000000000000003ff000000000000000000000000000003ff0000000000000000000000000000000000000000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da556050000000c0201070e030801046da55605","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da556050000000c0201070e030801046da55605","\\\\x00000000000000000000000c0201070e030801046da55605","\\\\x0000000c0201070e03080104dbebf2060000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07")',
  E'(2,channel,"\\\\x00000002000000064469726563743ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a556e61737369676e656440000000000000003ff00000000000003ff00000000000003ff00000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x0000000c0201070e03080104dbebf2060000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07")',
  E'(2,channel_event,"\\\\x000000030000000644697265637400000009706167655f766965773ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a556e61737369676e656400000009706167655f766965773ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000041124f80000000000000000000000000000000000000000a556e61737369676e65640000000870757263686173653ff000000000000000000000000000003ff000000000000000000000000000003ff0000000000000000000000000000000000000000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da556050000000c0201070e030801046da55605","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da556050000000c0201070e030801046da55605","\\\\x00000000000000000000000c0201070e030801046da55605","\\\\x0000000c0201070e03080104dbebf2060000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07")',
  E'(2,channel_loyalty,"\\\\x0000000200000006446972656374000000036e65773ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a556e61737369676e6564000000036e657740000000000000003ff00000000000003ff00000000000003ff00000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x0000000c0201070e03080104dbebf2060000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07")',
  E'(2,country,"\\\\x0000000100000009286e6f742073657429400800000000000040000000000000003ff000000000000040000000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x0000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07")',
  E'(2,country_device,"\\\\x0000000100000009286e6f74207365742900000009286e6f742073657429400800000000000040000000000000003ff000000000000040000000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x0000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07")',
  E'(2,country_event,"\\\\x0000000200000009286e6f74207365742900000009706167655f7669657740000000000000004000000000000000000000000000000040000000000000000000000000000000000000000000000041124f800000000000000000000000000000000000000009286e6f7420736574290000000870757263686173653ff000000000000000000000000000003ff000000000000000000000000000003ff0000000000000000000000000000000000000000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07")',
  E'(2,device,"\\\\x0000000100000009286e6f742073657429400800000000000040000000000000003ff000000000000040000000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x0000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07")',
  E'(2,device_event,"\\\\x0000000200000009286e6f74207365742900000009706167655f7669657740000000000000004000000000000000000000000000000040000000000000000000000000000000000000000000000041124f800000000000000000000000000000000000000009286e6f7420736574290000000870757263686173653ff000000000000000000000000000003ff000000000000000000000000000003ff0000000000000000000000000000000000000000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07")',
  E'(2,event,"\\\\x0000000200000009706167655f7669657740000000000000004000000000000000000000000000000040000000000000000000000000000000000000000000000041124f80000000000000000000000000000000000000000870757263686173653ff000000000000000000000000000003ff000000000000000000000000000003ff0000000000000000000000000000000000000000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07")',
  E'(2,host,"\\\\x000000010000000d626f6174732e6578616d706c65400800000000000040000000000000003ff000000000000040000000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x0000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07")',
  E'(2,hour,"\\\\x000000020000000231333ff00000000000003ff000000000000000000000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002313240000000000000003ff00000000000003ff00000000000003ff00000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x0000000c0201070e03080104dbebf2060000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07")',
  E'(2,hour_event,"\\\\x0000000300000002313300000009706167655f766965773ff00000000000003ff000000000000000000000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002313200000009706167655f766965773ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000041124f80000000000000000000000000000000000000000231320000000870757263686173653ff000000000000000000000000000003ff000000000000000000000000000003ff0000000000000000000000000000000000000000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da556050000000c0201070e030801046da55605","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da556050000000c0201070e030801046da55605","\\\\x00000000000000000000000c0201070e030801046da55605","\\\\x0000000c0201070e03080104dbebf2060000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07")',
  E'(2,landing_page,"\\\\x00000001000000072f6b6179616b73400800000000000040000000000000003ff000000000000040000000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x0000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07")',
  E'(2,language,"\\\\x0000000100000009286e6f742073657429400800000000000040000000000000003ff000000000000040000000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x0000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07")',
  E'(2,loyalty,"\\\\x00000001000000036e6577400800000000000040000000000000003ff000000000000040000000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x0000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07")',
  E'(2,page,"\\\\x00000002000000072f6b6179616b7340000000000000004000000000000000000000000000000040000000000000000000000000000000000000000000000041124f8000000000000000000000000000000000000000042f7061793ff000000000000000000000000000003ff000000000000000000000000000003ff0000000000000000000000000000000000000000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07")',
  E'(2,page_event,"\\\\x00000002000000072f6b6179616b7300000009706167655f7669657740000000000000004000000000000000000000000000000040000000000000000000000000000000000000000000000041124f8000000000000000000000000000000000000000042f7061790000000870757263686173653ff000000000000000000000000000003ff000000000000000000000000000003ff0000000000000000000000000000000000000000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07")',
  E'(2,page_title,"\\\\x000000020000000d626f6174732e6578616d706c65000000072f6b6179616b7300000009286e6f74207365742940000000000000004000000000000000000000000000000040000000000000000000000000000000000000000000000041124f80000000000000000000000000000000000000000d626f6174732e6578616d706c65000000042f70617900000009286e6f7420736574293ff000000000000000000000000000003ff000000000000000000000000000003ff0000000000000000000000000000000000000000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07")',
  E'(2,referrer,"\\\\x0000000100000000400800000000000040000000000000003ff000000000000040000000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x0000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07")',
  E'(2,search_term,"\\\\x0000000100000000400800000000000040000000000000003ff000000000000040000000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x0000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07")',
  E'(2,source_country,"\\\\x0000000200000008286469726563742900000009286e6f7420736574293ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a6e6577736c657474657200000009286e6f74207365742940000000000000003ff00000000000003ff00000000000003ff00000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x0000000c0201070e03080104dbebf2060000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07")',
  E'(2,source_device,"\\\\x0000000200000008286469726563742900000009286e6f7420736574293ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a6e6577736c657474657200000009286e6f74207365742940000000000000003ff00000000000003ff00000000000003ff00000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x0000000c0201070e03080104dbebf2060000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07")',
  E'(2,source_event,"\\\\x0000000300000008286469726563742900000009706167655f766965773ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a6e6577736c657474657200000009706167655f766965773ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000041124f80000000000000000000000000000000000000000a6e6577736c65747465720000000870757263686173653ff000000000000000000000000000003ff000000000000000000000000000003ff0000000000000000000000000000000000000000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da556050000000c0201070e030801046da55605","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da556050000000c0201070e030801046da55605","\\\\x00000000000000000000000c0201070e030801046da55605","\\\\x0000000c0201070e03080104dbebf2060000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07")',
  E'(2,source_landing_page,"\\\\x00000002000000082864697265637429000000072f6b6179616b733ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a6e6577736c6574746572000000072f6b6179616b7340000000000000003ff00000000000003ff00000000000003ff00000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x0000000c0201070e03080104dbebf2060000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07")',
  E'(2,source_medium,"\\\\x0000000200000008286469726563742900000006286e6f6e65293ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a6e6577736c657474657200000009286e6f74207365742940000000000000003ff00000000000003ff00000000000003ff00000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x0000000c0201070e03080104dbebf2060000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07")',
  E'(2,technology,"\\\\x0000000100000009286e6f74207365742900000009286e6f74207365742900000009286e6f742073657429400800000000000040000000000000003ff000000000000040000000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x0000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07")',
  E'(2,totals,"\\\\x00000001400800000000000040000000000000003ff000000000000040000000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x000000100201070e0308020415e8e0076da55605","\\\\x0000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d07")',
  E'(2,traffic_source,"\\\\x000000020000000828646972656374293ff00000000000003ff000000000000000000000000000003ff00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a6e6577736c657474657240000000000000003ff00000000000003ff00000000000003ff00000000000003ff0000000000000000000000000000041124f80000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x0000000c0201070e0308010415e8e0070000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x0000000c0201070e03080104dbebf2060000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07","\\\\x000000000000000c0201070e03080104ff1f6d07")',
  E'(2,transaction,"\\\\x0000000200000009286e6f74207365742940000000000000004000000000000000000000000000000040000000000000000000000000000000000000000000000041124f80000000000000000000000000000000000000000254313ff000000000000000000000000000003ff000000000000000000000000000003ff0000000000000000000000000000000000000000000000000000000000000000000010003455552417c9c3800000000417c9c38000000000000000000000000","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000100201070e0308020415e8e0076da556050000000c0201070e030801046da55605","\\\\x000000000000000c0201070e030801046da55605","\\\\x000000100201070e03080204dbebf206ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07","\\\\x0000000c0201070e03080104ff1f6d070000000c0201070e03080104ff1f6d07")',
  E'(3,campaign,"\\\\x0000000100000008286469726563742900000006286e6f6e6529000000082864697265637429000000064469726563743ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,campaign_event,"\\\\x0000000100000008286469726563742900000006286e6f6e652900000008286469726563742900000009706167655f766965773ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,channel,"\\\\x00000001000000064469726563743ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,channel_event,"\\\\x000000010000000644697265637400000009706167655f766965773ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,channel_loyalty,"\\\\x00000001000000064469726563740000000972657475726e696e673ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,country,"\\\\x0000000100000009286e6f7420736574293ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,country_device,"\\\\x0000000100000009286e6f74207365742900000009286e6f7420736574293ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,country_event,"\\\\x0000000100000009286e6f74207365742900000009706167655f766965773ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,device,"\\\\x0000000100000009286e6f7420736574293ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,device_event,"\\\\x0000000100000009286e6f74207365742900000009706167655f766965773ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,event,"\\\\x0000000100000009706167655f766965773ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,host,"\\\\x000000010000000d626f6174732e6578616d706c653ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,hour,"\\\\x000000010000000230303ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,hour_event,"\\\\x0000000100000002303000000009706167655f766965773ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,landing_page,"\\\\x00000001000000062f746f7572733ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,language,"\\\\x0000000100000009286e6f7420736574293ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,loyalty,"\\\\x000000010000000972657475726e696e673ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,page,"\\\\x00000001000000062f746f7572733ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,page_event,"\\\\x00000001000000062f746f75727300000009706167655f766965773ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,page_title,"\\\\x000000010000000d626f6174732e6578616d706c65000000062f746f75727300000009286e6f7420736574293ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,referrer,"\\\\x00000001000000003ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,search_term,"\\\\x00000001000000003ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,source_country,"\\\\x0000000100000008286469726563742900000009286e6f7420736574293ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,source_device,"\\\\x0000000100000008286469726563742900000009286e6f7420736574293ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,source_event,"\\\\x0000000100000008286469726563742900000009706167655f766965773ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,source_landing_page,"\\\\x00000001000000082864697265637429000000062f746f7572733ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,source_medium,"\\\\x0000000100000008286469726563742900000006286e6f6e65293ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,technology,"\\\\x0000000100000009286e6f74207365742900000009286e6f74207365742900000009286e6f7420736574293ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,totals,"\\\\x000000013ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,traffic_source,"\\\\x000000010000000828646972656374293ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")',
  E'(3,transaction,"\\\\x0000000100000009286e6f7420736574293ff00000000000003ff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000","\\\\x0000000c0201070e030801046da55605","\\\\x00000000","\\\\x00000000","\\\\x0000000c0201070e030801045a0dbc0b","\\\\x00000000","\\\\x00000000")'
]::analytics.cube_part[]);
insert into analytics.event_file (id, site_id, checksum, discard_at) overriding system value select id, site_id, checksum, discard_at from unnest(array[
  '(1,2,2151523549,"2027-01-08 10:27:16.228286+00")',
  '(2,2,1164061574,)',
  '(3,2,2017512133,)'
]::analytics.event_file[]);
insert into analytics.finished_import (id, site_id) overriding system value select id, site_id from unnest(array[
  '(b1f0f634-ddc9-4f6a-b5a5-469547798e73,2)'
]::analytics.finished_import[]);
insert into analytics.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) overriding system value select installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success from unnest(array[
  '(0,,"<< Flyway Schema Creation >>",SCHEMA,"""analytics""",,waymark,"2027-01-08 10:24:42.096695",0,t)',
  '(1,1,analytics,SQL,V1__analytics.sql,-692617114,waymark,"2027-01-08 10:24:42.172334",68,t)'
]::analytics.flyway_schema_history[]);
insert into analytics.import_ledger (site_id, kind, hash, interpretation, id, today, result) overriding system value select site_id, kind, hash, interpretation, id, today, result from unnest(array[
  '(2,events,daa484c734066bcbd1b1cc5f5bb8857bc4526bf96b06e81c6e10f4560f7b0240,"- - - 0",b1f0f634-ddc9-4f6a-b5a5-469547798e73,2027-01-08,"{""imported"":4,""skipped"":0,""warnings"":[]}")'
]::analytics.import_ledger[]);
insert into analytics.import_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) overriding system value select installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success from unnest(array[
  '(1,0,"<< Flyway Baseline >>",BASELINE,"<< Flyway Baseline >>",,waymark,"2027-01-08 10:25:13.019504",0,t)',
  '(2,1,"ledger and jobs",SQL,V1__ledger_and_jobs.sql,-1427495676,waymark,"2027-01-08 10:25:13.324447",40,t)'
]::analytics.import_schema_history[]);
insert into analytics.layer (file_id, site_id, day, is_current, revision, content) overriding system value select file_id, site_id, day, is_current, revision, content from unnest(array[
  '(2,2,18414,t,0,"{""file"":2,""rows"":3,""lastMicros"":1591009200000000,""dayEvents"":3,""keyEvents"":[""purchase""],""currencies"":[""EUR""],""cubes"":{""source_medium"":2,""campaign_event"":3,""country"":1,""page_title"":2,""channel"":2,""page_event"":2,""language"":1,""country_device"":1,""channel_event"":3,""hour"":2,""host"":1,""event"":2,""source_landing_page"":2,""item"":0,""device_event"":2,""loyalty"":1,""landing_page"":1,""totals"":1,""hour_event"":3,""technology"":1,""traffic_source"":2,""referrer"":1,""country_event"":2,""item_source"":0,""source_country"":2,""channel_loyalty"":2,""search_term"":1,""campaign"":2,""source_event"":3,""page"":2,""device"":1,""transaction"":2,""source_device"":2},""builtAt"":""2027-01-08T10:25:15.860822197Z""}")',
  '(3,2,18415,t,0,"{""file"":3,""rows"":1,""lastMicros"":1591050600000000,""dayEvents"":1,""keyEvents"":[""purchase""],""currencies"":[],""cubes"":{""source_medium"":1,""campaign_event"":1,""country"":1,""page_title"":1,""channel"":1,""page_event"":1,""language"":1,""country_device"":1,""channel_event"":1,""hour"":1,""host"":1,""event"":1,""source_landing_page"":1,""item"":0,""device_event"":1,""loyalty"":1,""landing_page"":1,""totals"":1,""hour_event"":1,""technology"":1,""traffic_source"":1,""referrer"":1,""country_event"":1,""item_source"":0,""source_country"":1,""channel_loyalty"":1,""search_term"":1,""campaign"":1,""source_event"":1,""page"":1,""device"":1,""transaction"":1,""source_device"":1},""builtAt"":""2027-01-08T10:25:16.217480647Z""}")'
]::analytics.layer[]);
insert into analytics.sale (site_id, day, client_key, event_id, identity) overriding system value select site_id, day, client_key, event_id, identity from unnest(array[
  '(2,18414,7467789827989078958,1048577,d4df85fae711be2770676ff3b71d6bb5)'
]::analytics.sale[]);
insert into business.business (id, site_id, owner_id, external_id, curated, version, name, description, latitude, longitude, geohash, type, status, address, phone, website, rating, rating_count, opening_hours, time_zone, country, images, created_at, updated_at) overriding system value select id, site_id, owner_id, external_id, curated, version, name, description, latitude, longitude, geohash, type, status, address, phone, website, rating, rating_count, opening_hours, time_zone, country, images, created_at, updated_at from unnest(array[
  '(1,2,2,,f,0,"Night ferry",,52.501,13.4,u33d8,,OPEN,,,,,,"Mo-Su 20:00-23:00",,,{},"2027-01-08 10:25:01.974+00","2027-01-08 10:25:01.974+00")',
  '(2,2,2,,f,0,"Far marina",,53.5,13.4,u3982,,OPEN,,,,,,24/7,,,{},"2027-01-08 10:25:01.974+00","2027-01-08 10:25:01.974+00")',
  '(3,2,2,,f,1,"Kayak hire",,52.51,13.4,u33d8,,OPEN,,,,,,"Mo-Fr 09:00-17:00",,,{17022cce2237e7365e9f3264c0c4c6af88f8cbea-jpg},"2027-01-08 10:25:02.289+00","2027-01-08 10:25:08.651+00")'
]::business.business[]);
insert into business.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) overriding system value select installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success from unnest(array[
  '(0,,"<< Flyway Schema Creation >>",SCHEMA,"""business""",,waymark,"2027-01-08 10:24:37.478783",0,t)',
  '(1,1,businesses,SQL,V1__businesses.sql,-453423196,waymark,"2027-01-08 10:24:37.522462",14,t)'
]::business.flyway_schema_history[]);
insert into search.crawl (id, site_id, series, plan, state, fetching, rechecking, admitted, fetched, unchanged, indexed, errors, reason, started_at, stored_at, finished_at, repeat_every) overriding system value select id, site_id, series, plan, state, fetching, rechecking, admitted, fetched, unchanged, indexed, errors, reason, started_at, stored_at, finished_at, repeat_every from unnest(array[
  '(1,2,,"{""seeds"": [""http://127.0.0.1:33487/""], ""delayMs"": 0, ""exclude"": [], ""include"": [], ""maxPages"": 100000, ""repeatEvery"": null}",done,f,t,3,2,0,2,0,,"2027-01-08 10:24:47.002124+00","2027-01-08 10:24:52.698288+00","2027-01-08 10:24:57.898331+00",)'
]::search.crawl[]);
insert into search.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) overriding system value select installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success from unnest(array[
  '(0,,"<< Flyway Schema Creation >>",SCHEMA,"""search""",,waymark,"2027-01-08 10:24:35.367941",0,t)',
  '(1,1,search,SQL,V1__search.sql,-1039847760,waymark,"2027-01-08 10:24:35.429114",43,t)'
]::search.flyway_schema_history[]);
insert into search.frontier (site_id, crawl_id, id, arrival, origin, url, sitemap, depth, staleness, attempts, state) overriding system value select site_id, crawl_id, id, arrival, origin, url, sitemap, depth, staleness, attempts, state from unnest(array[
  '(2,1,2436032696510293727,2,http://127.0.0.1:33487/,http://127.0.0.1:33487/sitemap.xml,t,0,0,0,done)',
  '(2,1,4041857697458103481,1,http://127.0.0.1:33487/,http://127.0.0.1:33487/,f,0,0,0,done)',
  '(2,1,7078410002858182156,3,http://127.0.0.1:33487/,http://127.0.0.1:33487/lakes,f,1,0,0,done)'
]::search.frontier[]);
insert into search.host (name, paused_at, free_at) overriding system value select name, paused_at, free_at from unnest(array[
  '(127.0.0.1:33487,"2027-01-08 10:24:52.51996+00","2027-01-08 10:24:52.519961+00")'
]::search.host[]);
insert into search.index_request (site_id, latest, rebuild) overriding system value select site_id, latest, rebuild from unnest(array[
  '(2,1,0)'
]::search.index_request[]);
insert into search.index_version (site_id, version, request, files, pages, lost_pages) overriding system value select site_id, version, request, files, pages, lost_pages from unnest(array[
  '(2,2,1,"{""_0.si"": 4, ""_1.si"": 11, ""_0.cfe"": 3, ""_0.cfs"": 5, ""_1.cfe"": 10, ""_1.cfs"": 9, ""ranks-2"": 13, ""segments_2"": 12}",3,0)'
]::search.index_version[]);
insert into search.object (id, site_id, kind, bytes, sealed, created_at) overriding system value select id, site_id, kind, bytes, sealed, created_at from unnest(array[
  '(1,2,PAGES,341,f,"2027-01-08 10:24:51.910016+00")',
  '(10,2,INDEX,476,f,"2027-01-08 10:24:59.380437+00")',
  '(11,2,INDEX,288,f,"2027-01-08 10:24:59.431506+00")',
  '(12,2,INDEX,254,f,"2027-01-08 10:24:59.469506+00")',
  '(13,2,INDEX,40,f,"2027-01-08 10:24:59.511006+00")',
  '(2,2,PAGES,331,f,"2027-01-08 10:24:52.477171+00")',
  '(3,2,INDEX,476,f,"2027-01-08 10:24:56.933408+00")',
  '(4,2,INDEX,288,f,"2027-01-08 10:24:57.022298+00")',
  '(5,2,INDEX,3840,f,"2027-01-08 10:24:57.082639+00")',
  '(8,2,PAGES,266,f,"2027-01-08 10:24:58.662183+00")',
  '(9,2,INDEX,3584,f,"2027-01-08 10:24:59.335654+00")'
]::search.object[]);
insert into search.origin (site_id, crawl_id, origin, host, robots, robots_read_at, delay_ms, failures, given_up, served, last_turn_at) overriding system value select site_id, crawl_id, origin, host, robots, robots_read_at, delay_ms, failures, given_up, served, last_turn_at from unnest(array[
  E'(2,1,http://127.0.0.1:33487/,127.0.0.1:33487,"\\\\x","2027-01-08 10:24:49.339997+00",0,0,f,http://127.0.0.1:33487/lakes,"2027-01-08 10:24:52.134713+00")'
]::search.origin[]);
insert into search.page (site_id, id, url, imported, crawl_id, alias_of, title, checksum, fingerprint, etag, last_modified, object_id, record_offset, record_length, links, stored_at) overriding system value select site_id, id, url, imported, crawl_id, alias_of, title, checksum, fingerprint, etag, last_modified, object_id, record_offset, record_length, links, stored_at from unnest(array[
  E'(2,2865592758847118618,https://boats.example/kayaks,t,,,Hire,5061230889002902202,1076689839014318267,,,8,0,266,"\\\\x","2027-01-08 10:24:58.703292+00")',
  E'(2,4041857697458103481,http://127.0.0.1:33487/,f,1,,Home,1336856043262382241,7378178197816196039,,,1,0,341,"\\\\x0c06ef0265903b620f506164646c696e6720776174657273","2027-01-08 10:24:51.996993+00")',
  E'(2,7078410002858182156,http://127.0.0.1:33487/lakes,f,1,,Lakes,8727342973267570613,5941963700363540956,,,2,0,331,"\\\\x","2027-01-08 10:24:52.517146+00")'
]::search.page[]);
insert into search.pin (id, site_id, key, query, links) overriding system value select id, site_id, key, query, links from unnest(array[
  '(1,2,prices,prices,"[{""url"": ""https://boats.example/prices"", ""title"": ""https://boats.example/prices""}]")'
]::search.pin[]);
insert into search.pin_revision (site_id, revision) overriding system value select site_id, revision from unnest(array[
  '(2,1)'
]::search.pin_revision[]);
insert into search.seed (site_id, query, score, wanted, sent) overriding system value select site_id, query, score, wanted, sent from unnest(array[
  '(2,home,0.07213475204444818,t,t)',
  '(2,lakes,0.09102392266268373,t,t)'
]::search.seed[]);
insert into search.seen (site_id, crawl_id, checksum) overriding system value select site_id, crawl_id, checksum from unnest(array[
  '(2,1,5126534013841839802)',
  '(2,1,5941963700363540956)',
  '(2,1,6245949809100499476)',
  '(2,1,7362595248015909177)'
]::search.seen[]);
insert into shortener.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) overriding system value select installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success from unnest(array[
  '(0,,"<< Flyway Schema Creation >>",SCHEMA,"""shortener""",,waymark,"2027-01-08 10:24:41.034935",0,t)',
  '(1,1,links,SQL,V1__links.sql,-470764770,waymark,"2027-01-08 10:24:41.103117",38,t)'
]::shortener.flyway_schema_history[]);
insert into shortener.link (site_id, id, code, domain, url, owner_id, reusable, title, tags, created_at, expires_at, max_visits, used_visits, carried_visits) overriding system value select site_id, id, code, domain, url, owner_id, reusable, title, tags, created_at, expires_at, max_visits, used_visits, carried_visits from unnest(array[
  '(2,1,poster,"",https://boats.example/kayaks,2,f,,{},"2027-01-08 10:25:09.559+00",,,0,0)',
  '(2,2,withdrawn,"",,2,f,,{},"2027-01-08 10:25:09.559+00",,,0,0)',
  '(2,3,5rYw4m5z,"",https://boats.example/tours,2,t,,{},"2027-01-08 10:25:10.053+00",,,0,0)'
]::shortener.link[]);
insert into shortener.visit_day (site_id, day, link_id, desktop, mobile, tablet, other, direct, referrers) overriding system value select site_id, day, link_id, desktop, mobile, tablet, other, direct, referrers from unnest(array[
  '(2,2027-01-08,3,0,0,0,1,1,1,{})'
]::shortener.visit_day[]);
insert into shortener.visit_source (id, sequence, heard_at) overriding system value select id, sequence, heard_at from unnest(array[
  '(9da2fd43-b916-461e-b606-179cb8164d5f,1,"2027-01-08 10:25:10.93814+00")'
]::shortener.visit_source[]);
insert into typeahead.import_ledger (site_id, kind, hash, interpretation, id, today, result) overriding system value select site_id, kind, hash, interpretation, id, today, result from unnest(array[
  '(2,queries,a9c9fdd33b80a84d2d7640aac1a80b919badbda7a3fe60c143ded7495aa49f53,"- - - 233",597107cb-2bbd-4214-b95d-f6f29cff3cb1,2027-01-08,"{""imported"":5,""skipped"":0,""warnings"":[]}")'
]::typeahead.import_ledger[]);
insert into typeahead.import_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) overriding system value select installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success from unnest(array[
  '(0,,"<< Flyway Schema Creation >>",SCHEMA,"""typeahead""",,waymark,"2027-01-08 10:24:44.194898",0,t)',
  '(1,1,"ledger and jobs",SQL,V1__ledger_and_jobs.sql,-1427495676,waymark,"2027-01-08 10:24:44.218167",6,t)'
]::typeahead.import_schema_history[]);
select setval('account.api_key_id_seq', 3);
select setval('account.change_revision_seq', 13);
select setval('account.site_id_seq', 2);
select setval('account.user_account_id_seq', 3);
select setval('analytics.event_file_id_seq', 3);
select setval('analytics.inbox_id_seq', 2);
select setval('business.business_id', 3);
select setval('business.outbox_id_seq', 3);
select setval('search.crawl_id_seq', 1);
select setval('search.frontier_arrival_seq', 1000);
select setval('search.object_id_seq', 13);
select setval('search.pin_id_seq', 1);
select setval('search.turn_id_seq', 4);
select setval('shortener.link_id', 3);
select setval('shortener.outbox_id_seq', 1);
