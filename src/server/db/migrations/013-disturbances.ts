export const DISTURBANCES = `
alter table reservations
  add column disturbances jsonb not null default '[]',
  add column answer_by timestamptz,
  add column choose_by timestamptz;
create index suspended_users on users (id) where suspended_at is not null;

-- What was said about each open visit since it last moved, as far as the notifications tell.
create temporary table said on commit drop as
select r.id, n.event, n.sequence, n.created_at < r.starts_at - interval '24 hours' as was_in_time
from notifications n join reservations r on r.id = n.reservation_id
where n.event in ('moveRequest', 'moveWithdrawn', 'moveOptions', 'moveDeclined', 'moveOptionsTaken', 'moveProposal',
    'moveProposalWithdrawn', 'addressChanged')
  and r.state = 'confirmed' and r.origin = 'marketplace'
  and not exists (
    select from notifications where reservation_id = r.id and event = 'moveConfirmed' and sequence > n.sequence);
create index on said (id);

update reservations set disturbances = disturbances || '["proposal"]'
where id in (select id from said where event = 'moveProposalWithdrawn');
update reservations set disturbances = disturbances || '["shopMoved"]'
where id in (select id from said where event = 'addressChanged');

-- Whose turn it was when the free cancellation ended, or is now if it has not.
create temporary table turns on commit drop as
select distinct on (id) id, event,
  exists (select from said later where later.id = said.id and later.sequence > said.sequence
    and later.event in ('moveWithdrawn', 'moveOptions', 'moveDeclined', 'moveProposal')) as was_followed
from said where was_in_time and event <> 'addressChanged' order by id, sequence desc;

update reservations r set answer_by = starts_at - interval '24 hours' from turns t
where t.id = r.id and not t.was_followed and not r.free_cancellation_lost
  and (r.move_state = 'requested' and t.event = 'moveRequest'
    or r.move_state = 'offered' and r.needs_new_options and t.event = 'moveOptionsTaken');
update reservations r set disturbances = disturbances || '["unanswered"]' from turns t
where t.id = r.id and r.answer_by is null and not r.free_cancellation_lost
  and (t.event = 'moveRequest'
    or t.event = 'moveOptionsTaken' and t.was_followed and exists (select from said where id = r.id and event = 'moveOptions'));
update reservations r set choose_by = starts_at - interval '24 hours' from turns t
where t.id = r.id and r.move_state in ('offered', 'proposed') and not t.was_followed and not r.free_cancellation_lost
  and (t.event in ('moveOptions', 'moveProposal') or t.event = 'moveOptionsTaken' and not r.needs_new_options);
`;
