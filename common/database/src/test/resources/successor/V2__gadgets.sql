create table gadget (name text);
