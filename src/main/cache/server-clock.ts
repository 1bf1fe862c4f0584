/** `deviceNow` is what the device's clock said when the server's said `now`. */
export interface Reading {
  now: number;
  deviceNow: number;
  clockStandsStill: boolean;
}

/** The server's time, between two of its answers. It does not run backwards, whatever is done to the device's clock. */
export interface ServerClock {
  read(): Reading;
  set(now: number, clockStandsStill: boolean): void;
}

export interface DeviceClocks {
  wall(): number;
  /** Nobody can set it, but it may stop while the computer sleeps, and it ends with the process. */
  steady(): number;
}

const DEVICE: DeviceClocks = { wall: () => Date.now(), steady: () => performance.now() };

/** An answer that is behind by less than this was only slow to arrive. */
const TRAVEL_MS = 10_000;
/** The device's two clocks differ by more only after a sleep, or when one was set. */
const DRIFT_MS = 1000;

/** `saved` is the last reading of an earlier run. With none, it is the device's time until it is set. */
export function startServerClock(saved: Reading | undefined, device: DeviceClocks = DEVICE): ServerClock {
  const anchoredAt = (now: number): Record<'now' | 'wall' | 'steady', number> => ({
    now,
    wall: device.wall(),
    steady: device.steady(),
  });
  let standsStill = saved?.clockStandsStill ?? false;
  let anchor = anchoredAt(
    saved ? saved.now + (standsStill ? 0 : Math.max(0, device.wall() - saved.deviceNow)) : device.wall(),
  );
  let latest = anchor.now;

  function read(): Reading {
    if (!standsStill) {
      const [byWall, bySteady] = [device.wall() - anchor.wall, Math.floor(device.steady() - anchor.steady)];
      const now = anchor.now + Math.max(byWall, bySteady);
      if (Math.abs(byWall - bySteady) > DRIFT_MS) anchor = anchoredAt(now);
      latest = Math.max(latest, now);
    }
    return { now: latest, deviceNow: device.wall(), clockStandsStill: standsStill };
  }

  return {
    read,
    set(now, clockStandsStill) {
      if (clockStandsStill || latest - now > TRAVEL_MS || latest < now) latest = now;
      standsStill = clockStandsStill;
      anchor = anchoredAt(now);
    },
  };
}
