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
