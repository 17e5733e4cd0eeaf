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
