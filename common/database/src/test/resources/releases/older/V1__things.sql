create table thing (name text not null);
insert into thing values ('first');
