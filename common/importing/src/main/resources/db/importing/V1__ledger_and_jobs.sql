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
