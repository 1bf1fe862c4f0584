/** The desktop app's installers. Their names hold no version, so a link to one outlives every release. */
export const INSTALLERS = {
  windows: 'Premura-win-x64.exe',
  macApple: 'Premura-mac-arm64.dmg',
  macIntel: 'Premura-mac-x64.dmg',
  debian: 'Premura-linux-amd64.deb',
  appImage: 'Premura-linux-x86_64.AppImage',
} as const;
export type Installer = keyof typeof INSTALLERS;

/** What a browser tells of its computer. */
export interface Device {
  userAgent: string;
  touchPoints: number;
  /** The client hint, "arm" or "x86". Only Chromium gives it. */
  architecture?: string;
}

/** Those that suit the device, the likelier first. None for a phone, a tablet or a system that has no installer. */
export function installersFor({ userAgent, touchPoints, architecture }: Device): Installer[] {
  if (/Android|iPhone|iPad|Mobile|CrOS/.test(userAgent)) return [];
  // Windows on Arm runs x64 programs.
  if (userAgent.includes('Windows')) return ['windows'];
  if (userAgent.includes('Macintosh')) {
    // An iPad passes for a Mac, and every Mac for an Intel one.
    if (touchPoints > 1) return [];
    return architecture ? [architecture === 'arm' ? 'macApple' : 'macIntel'] : ['macApple', 'macIntel'];
  }
  if (!userAgent.includes('Linux x86_64') || architecture === 'arm') return [];
  if (/Ubuntu|Debian|Mint/.test(userAgent)) return ['debian'];
  return /Fedora|SUSE/.test(userAgent) ? ['appImage'] : ['debian', 'appImage'];
}
