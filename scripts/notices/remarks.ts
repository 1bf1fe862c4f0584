interface Remark {
  about: RegExp;
  text: string;
  /** Standard texts that the package does not carry. */
  licences?: string[];
}

/** What a package's own files leave unsaid: the works inside it, and the duties beyond credit. */
export const REMARKS: Remark[] = [
  {
    about: /^sharp$/,
    text: `sharp loads libvips, which is under the GNU Lesser General Public License, version 3 or later, as are some of the
libraries built into it. They come unchanged, as a shared library in the @img/sharp-* package for each system. You may
replace that library with a build of your own, and reverse engineer Premura to debug such a change.
Their source: https://github.com/libvips/libvips, and https://github.com/lovell/sharp-libvips for the scripts that fetch
and build every part. The package's versions.json gives the versions. Cairo, one of the parts, is under the Mozilla
Public License 1.1. This software is based in part on the work of the Independent JPEG Group and of the FreeType Team.
Whoever passes on an image or an installation that holds the library must pass on these notices and make that source
available.`,
    licences: ['LGPL-3.0-or-later', 'MPL-1.1'],
  },
  {
    about: /^ical\.js$/,
    text: 'Installed unchanged, with its source code in its lib folder. That code stays under the Mozilla Public License 2.0.',
  },
  {
    about: /^@electric-sql\/pglite$/,
    text: 'Holds PostgreSQL, by the PostgreSQL Global Development Group and the Regents of the University of California.',
    licences: ['PostgreSQL'],
  },
  { about: /^better-sqlite3$/, text: 'Holds SQLite, which is in the public domain.' },
  { about: /^unpdf$/, text: 'Holds PDF.js, by the Mozilla Foundation.' },
  {
    about: /^electron$/,
    text: `Holds Chromium, Node.js and FFmpeg, whose notices are in LICENSES.chromium.html: beside the program, or on macOS in
the app's Resources folder. FFmpeg and parts of Chromium are under the GNU Lesser General Public License. FFmpeg is a
shared library that you may replace. Electron's source names the revision of each.`,
  },
  {
    about: /^electron-builder$/,
    text: `Makes the installers. That for Windows holds NSIS, https://nsis.sourceforge.io/License. The AppImage starts with
https://github.com/AppImage/type2-runtime, which holds libfuse, and may carry desktop libraries in its usr/lib. libfuse and
some of those are under the GNU Lesser General Public License. --appimage-extract unpacks it, to run without or replace them.`,
    licences: ['LGPL-2.1-only'],
  },
];
