export const ANNOUNCEMENTS = `
alter table mails
  alter column message drop not null,
  add column user_id text collate "C" references users,
  add column reservation_id text collate "C" references reservations on delete cascade,
  add column facts jsonb not null default '{}',
  add column is_held_back boolean not null default false;
create index on mails (user_id);
create index on mails (reservation_id);

-- Letters that were waiting get an owner, so that they go with the account. Those with none were to a deleted one.
update mails set user_id = (
  select id from users where email = message ->> (case when kind = 'contactRequest' then 'replyTo' else 'to' end)
) where kind not in ('lead', 'refundFailed');
delete from mails where user_id is null and kind not in ('contactRequest', 'lead', 'refundFailed');
update mails set message = null where kind = 'passwordReset';

alter table reservations
  add column move_outcome text check (move_outcome in ('declined', 'lapsed')),
  add column move_warning_at timestamptz,
  add column needs_new_options boolean not null default false,
  add column move_blocks_time boolean not null default false,
  add column has_old_address boolean not null default false,
  add column relocated_at timestamptz,
  add column relocation_count integer not null default 0,
  add column shares_time boolean not null default false,
  drop constraint no_overlap,
  add constraint no_overlap exclude using gist (hashtextextended(professional_id, 0) with =, tstzrange(starts_at, ends_at) with &&)
    where (state not in ('cancelled', 'expired', 'noShow') and not shares_time);
create index old_addresses on reservations (professional_id) where has_old_address;

update reservations set move_outcome = 'declined' where move_state = 'none' and move_message is not null;
update reservations set move_warning_at = starts_at - interval '3 hours' where move_state <> 'none';
update reservations r set has_old_address = true from professionals p
  where p.id = r.professional_id and r.mode = 'store' and r.state in ('held', 'confirmed')
    and (r.address <> p.address or not p.does_service_in_store);
`;
