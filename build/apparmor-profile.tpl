# Ubuntu 24.04 gives the user namespaces of Chromium's sandbox only to a program with a profile.
# electron-builder's own would name the launcher, and not Electron.
abi <abi/4.0>,
include <tunables/global>

profile "${executable}" "/opt/${sanitizedProductName}/${executable}.bin" flags=(unconfined) {
  userns,
  include if exists <local/${executable}>
}
