-- Gives each program a role that owns one schema and reaches no other, and makes fragua_audit, which reads them all.
-- A superuser runs it in the game's database before every start: it changes only what is not so yet.
-- The passwords come as settings of the connection, such as PGOPTIONS='-c fragua.economy_password=...'.
do $$
declare
  programs constant text[] := array['economy', 'inventory', 'combat', 'crafting', 'match', 'gateway'];
  program text;
  login text;
  secret text;
  stray record;
begin
  execute format('revoke all on database %I from public', current_database());
  revoke all on schema public from public;

  foreach program in array programs || 'audit'::text loop
    login := 'fragua_' || program;
    secret := current_setting('fragua.' || program || '_password', true);
    if coalesce(secret, '') = '' then
      raise exception 'the setting fragua.%_password is missing', program;
    end if;
    if to_regrole(login) is null then
      execute format('create role %I', login);
    end if;
    execute format('alter role %I login password %L', login, secret);
    execute format('grant connect on database %I to %I', current_database(), login);
  end loop;

  foreach program in array programs loop
    login := 'fragua_' || program;
    -- Made here, so that a program can migrate without the right to create in the database.
    execute format('create schema if not exists %I', program);
    execute format('alter schema %I owner to %I', program, login);

    -- A game that has run under one role so far is handed over.
    for stray in
      select 'table' as kind, oid::regclass::text as name from pg_class
      where relnamespace = to_regnamespace(program) and relkind in ('r', 'p') and relowner <> to_regrole(login)
      union all
      select 'routine', oid::regprocedure::text from pg_proc
      where pronamespace = to_regnamespace(program) and proowner <> to_regrole(login)
    loop
      execute format('alter %s %s owner to %I', stray.kind, stray.name, login);
    end loop;

    execute format('grant usage on schema %I to fragua_audit', program);
    execute format('grant select on all tables in schema %I to fragua_audit', program);
    execute format('alter default privileges for role %I in schema %I grant select on tables to fragua_audit', login, program);
  end loop;
end
$$;
