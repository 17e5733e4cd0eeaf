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
