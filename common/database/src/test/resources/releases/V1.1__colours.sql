alter table thing add column colour text;
insert into thing values ('second', 'red');
