import { useEffect, useState } from 'react';
import { type Installer, installersFor } from '#domain/installers.ts';
import { useConfigIfLoaded } from '#renderer/api/config.ts';
import { platform } from '#renderer/platform/index.ts';

interface ClientHints {
  getHighEntropyValues(names: string[]): Promise<{ architecture?: string }>;
}

/** Nothing inside the desktop app, or until the operator has said where the installers are. */
export function useInstallers(): { folder: string; suited: Installer[] } | undefined {
  const folder = useConfigIfLoaded()?.desktopDownloadUrl;
  const isOffered = Boolean(folder) && !platform.desktop;
  const [architecture, setArchitecture] = useState<string>();
  useEffect(() => {
    if (!isOffered) return;
    const { userAgentData } = navigator as { userAgentData?: ClientHints };
    userAgentData?.getHighEntropyValues(['architecture']).then(
      (hints) => setArchitecture(hints.architecture),
      // A browser may refuse, and the user then chooses the chip.
      () => {},
    );
  }, [isOffered]);

  if (!folder || !isOffered) return undefined;
  const { userAgent, maxTouchPoints: touchPoints } = navigator;
  return { folder, suited: installersFor({ userAgent, touchPoints, architecture }) };
}
