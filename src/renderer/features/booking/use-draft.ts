import { useAtom, useAtomValue } from 'jotai';
import { useEffect, useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { type ChosenSlot, DRAFT_CHECKOUT } from '#domain/links.ts';
import { isProblem } from '#domain/problems.ts';
import { readInstant } from '#domain/readers.ts';
import { MODES } from '#domain/reservation.ts';
import { useUser } from '#renderer/api/session.ts';
import { type Draft, draftAtom, positionAtom } from '#renderer/api/stored.ts';
import { slotAlone } from '#renderer/entities/slot/start-checkout.ts';

function linkedSlot(query: URLSearchParams): ChosenSlot | null {
  const professionalId = query.get('professionalId');
  const serviceId = query.get('serviceId');
  const mode = MODES.find((each) => each === query.get('mode'));
  const start = readInstant(query.get('from') ?? '');
  if (!professionalId || !serviceId || !mode || isProblem(start)) return null;
  return { professionalId, serviceId, mode, from: new Date(start.value).toISOString() };
}

/**
 * The slot being checked out: the one that a link names, or the stored one. This tab's history keeps its own copy,
 * with the place searched for, so that a choice made in another tab never changes what is about to be paid here.
 */
export function useDraft(): Draft | null {
  const location = useLocation();
  const { search } = location;
  const navigate = useNavigate();
  const [stored, setStored] = useAtom(draftAtom);
  const position = useAtomValue(positionAtom);
  const pinned = location.state as Draft | null;
  // A new object at each render would store itself again and again, and the navigation below would never land.
  const linked = useMemo(() => linkedSlot(new URLSearchParams(search)), [search]);
  const slot: Draft | null = search ? linked : (pinned ?? stored);
  const userId = useUser()?._id;
  const draft = useMemo(() => {
    const isAnothers = userId !== undefined && slot?.ownerId !== undefined && slot.ownerId !== userId;
    if (slot && (slot.place === undefined || isAnothers))
      return { ...slotAlone(slot), place: position, ownerId: userId };
    return slot && userId && !slot.ownerId ? { ...slot, ownerId: userId } : slot;
  }, [slot, position, userId]);

  useEffect(() => {
    if (!draft || draft === pinned) return;
    if (linked) setStored(linked);
    void navigate(DRAFT_CHECKOUT, { replace: true, state: draft, preventScrollReset: true });
  }, [draft, pinned, linked, navigate, setStored]);
  // While its owner's login has ended, the place waits unseen for their return.
  return draft?.ownerId && !userId ? { ...draft, place: null } : draft;
}
