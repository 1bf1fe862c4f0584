/** The build writes one for the package, one for the web app and one for the desktop app. */
export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';
