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
