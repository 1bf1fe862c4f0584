import type { MediaType, Permission } from './link.ts';

declare const standInCheck: (permission: Permission, mediaType?: MediaType) => Promise<boolean>;
declare const standInRequest: (permission: Permission, mediaTypes?: MediaType[]) => Promise<boolean>;

/** Puts main's two handlers in front of Chromium's own grants. It runs in the page, so it can use nothing around it. */
export function askMainForPermissions(): void {
  const { mediaDevices, clipboard, permissions } = navigator;
  const denied = (): DOMException => new DOMException('Permission denied', 'NotAllowedError');

  const getUserMedia = mediaDevices.getUserMedia.bind(mediaDevices);
  mediaDevices.getUserMedia = async (wanted = {}) => {
    const kinds = (['audio', 'video'] as const).filter((kind) => wanted[kind]);
    if (!(await standInRequest('media', kinds))) throw denied();
    return getUserMedia(wanted);
  };

  // Of a kind that fails the check, Chromium lists one device, with no name and no id.
  const enumerateDevices = mediaDevices.enumerateDevices.bind(mediaDevices);
  mediaDevices.enumerateDevices = async () => {
    const [video, audio] = [await standInCheck('media', 'video'), await standInCheck('media', 'audio')];
    return (await enumerateDevices()).flatMap((device, index, all) => {
      const { kind } = device;
      if (kind === 'videoinput' ? video : audio) return [device];
      const isFirst = all.findIndex((other) => other.kind === kind) === index;
      return isFirst ? [{ kind, deviceId: '', groupId: '', label: '' } as MediaDeviceInfo] : [];
    });
  };

  async function need(permission: Permission): Promise<void> {
    if (!(await standInCheck(permission)) && !(await standInRequest(permission))) throw denied();
  }
  const [writeText, readText] = [clipboard.writeText.bind(clipboard), clipboard.readText.bind(clipboard)];
  clipboard.writeText = (text) => need('clipboard-sanitized-write').then(() => writeText(text));
  clipboard.readText = () => need('clipboard-read').then(readText);

  const CHECKED_AS: Record<string, [Permission, MediaType?]> = {
    camera: ['media', 'video'],
    microphone: ['media', 'audio'],
    'clipboard-write': ['clipboard-sanitized-write'],
  };
  permissions.query = async ({ name }) => {
    const isGranted = await standInCheck(...(CHECKED_AS[name] ?? [name as Permission]));
    return { name, state: isGranted ? 'granted' : 'denied' } as PermissionStatus;
  };
}
