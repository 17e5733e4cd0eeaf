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
create index business_external_id on business (external_id) where external_id is not null;
create index business_position on business (latitude, longitude, hashtext(name));

-- Two rows for each business: its geohash at lengths 4 and 5.
create table business_cell (
  business_id bigint not null,
  site_id     integer not null,
  geohash     text collate "C" not null,
  primary key (site_id, geohash, business_id)
);

-- In the database, so that they hold alike for one business through JPA and for an import's batch.
create function keep_cells() returns trigger language plpgsql as $$
begin
  if tg_op <> 'INSERT' then
    delete from business_cell
    where ctid = any(array(
      select (select ctid from business_cell where site_id = gone.site_id and geohash = left(gone.geohash, length) and business_id = gone.id)
      from gone, generate_series(4, 5) length));
  end if;
  if tg_op <> 'DELETE' then
    insert into business_cell select id, site_id, left(geohash, length) from come, generate_series(4, 5) length;
  end if;
  return null;
end $$;

create trigger cells_of_new after insert on business referencing new table as come execute function keep_cells();
create trigger cells_of_changed after update on business referencing old table as gone new table as come execute function keep_cells();
create trigger cells_of_deleted after delete on business referencing old table as gone execute function keep_cells();

-- Folders of the object store that nothing refers to, or will not unless an upload completes.
create table debris (
  folder text primary key,
  due    timestamptz not null
);

create table outbox (
  id   bigint generated always as identity primary key,
  keys text not null
);

-- All that geo-search-service reads. A change to these needs views of a new version beside them.
create view published_business_v1 as
select id, site_id, external_id, version, name, description, latitude, longitude, type, status, address, phone, website,
       rating, rating_count, opening_hours, time_zone, country, images, created_at, updated_at
from business;

create view published_cell_v1 as
select cell.site_id, cell.geohash, id, version, name, latitude, longitude, type, status,
       rating, rating_count, opening_hours, time_zone, country
from business_cell cell join business on business.id = cell.business_id;
