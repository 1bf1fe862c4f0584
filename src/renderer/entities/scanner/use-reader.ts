import { useEffect, useEffectEvent } from 'react';
import { listenToReader } from './listen-to-reader.ts';

let claimant: ((code: string) => void) | undefined;

/** For the frame: the codes of a QR reader that no screen has claimed. */
export function useReader(onCode: (code: string | null) => void): void {
  const take = useEffectEvent(onCode);
  useEffect(() => listenToReader((code) => (code && claimant ? claimant(code) : take(code))), []);
}

/** For a screen that has its own use for them. */
export function useReaderHere(onCode: (code: string) => void, isWanted: boolean): void {
  const take = useEffectEvent(onCode);
  useEffect(() => {
    if (!isWanted) return undefined;
    claimant = (code) => take(code);
    return () => {
      claimant = undefined;
    };
  }, [isWanted]);
}
