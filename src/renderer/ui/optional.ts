import { type ComponentType, lazy, type LazyExoticComponent } from 'react';

/** A lazy part of the frame. No screen fails for the lack of its code: the stand-in shows, or nothing. */
export function optional<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  standIn: ComponentType<Props> = () => null,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(() => load().catch(() => ({ default: standIn })));
}
