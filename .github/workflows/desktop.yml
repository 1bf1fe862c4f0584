name: Desktop app

# A version tag makes a signed draft release. Anything else makes an unsigned trial, and sees no secret.
on:
  push:
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.ref_type != 'tag' }}

defaults:
  run:
    shell: bash

jobs:
  installers:
    strategy:
      fail-fast: false
      matrix:
        # Ubuntu 24.04 restricts the namespaces of Chromium's sandbox and has no libfuse 2, like a shop's computer.
        os: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    environment: ${{ github.ref_type == 'tag' && 'release' || 'trial' }}
    env:
      RELEASE: ${{ github.ref_type == 'tag' }}
      DESKTOP_UPDATE_URL: ${{ vars.DESKTOP_UPDATE_URL }}
      DESKTOP_HOMEPAGE: ${{ vars.DESKTOP_HOMEPAGE }}
      DESKTOP_SUPPORT_EMAIL: ${{ vars.DESKTOP_SUPPORT_EMAIL }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24

      - name: Check the tag and the release's settings
        if: env.RELEASE == 'true'
        run: |
          version="v$(node -p "require('./package.json').version")"
          [ "$GITHUB_REF_NAME" = "$version" ] || { echo "The tag must be $version, as in package.json."; exit 1; }
          : "${DESKTOP_UPDATE_URL:?}" "${DESKTOP_HOMEPAGE:?}" "${DESKTOP_SUPPORT_EMAIL:?}"

      # First, while the checkout is as a new developer has it.
      - name: Smoke-test npm run desktop
        run: |
          npm run build
          ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} node tests/desktop/smoke.ts npm run desktop

      - name: Run the desktop tests in Electron
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq osslsigncode poppler-utils
          xvfb-run --auto-servernum npm run test:desktop

      - name: Package a trial
        if: env.RELEASE != 'true'
        env:
          # Allows the ad-hoc signature without which Apple silicon starts nothing.
          CSC_FOR_PULL_REQUEST: true
        run: npm run dist -- --unsigned

      - name: Package and sign for Windows
        if: env.RELEASE == 'true' && runner.os == 'Windows'
        env:
          AZURE_SIGNING_ENDPOINT: ${{ vars.AZURE_SIGNING_ENDPOINT }}
          AZURE_SIGNING_ACCOUNT: ${{ vars.AZURE_SIGNING_ACCOUNT }}
          AZURE_SIGNING_PROFILE: ${{ vars.AZURE_SIGNING_PROFILE }}
          AZURE_SIGNING_PUBLISHER: ${{ vars.AZURE_SIGNING_PUBLISHER }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          WIN_SIGN_COMMAND: ${{ secrets.WIN_SIGN_COMMAND }}
          WIN_SIGN_PUBLISHER: ${{ vars.WIN_SIGN_PUBLISHER }}
          WIN_CSC_LINK: ${{ secrets.WIN_CSC_LINK }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WIN_CSC_KEY_PASSWORD }}
        run: npm run dist

      - name: Package, sign and notarise for macOS
        if: env.RELEASE == 'true' && runner.os == 'macOS'
        env:
          CSC_LINK: ${{ secrets.CSC_LINK }}
          CSC_KEY_PASSWORD: ${{ secrets.CSC_KEY_PASSWORD }}
          APPLE_API_KEY_TEXT: ${{ secrets.APPLE_API_KEY_TEXT }}
          APPLE_API_KEY: ${{ runner.temp }}/notary.p8
          APPLE_API_KEY_ID: ${{ secrets.APPLE_API_KEY_ID }}
          APPLE_API_ISSUER: ${{ secrets.APPLE_API_ISSUER }}
        run: |
          trap 'rm -f "$APPLE_API_KEY"' EXIT
          printenv APPLE_API_KEY_TEXT > "$APPLE_API_KEY"
          npm run dist

      - name: Package for Linux
        if: env.RELEASE == 'true' && runner.os == 'Linux'
        run: npm run dist

      - name: Install, verify, smoke-test and remove on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $installer = (Get-Item release/Premura-*-win-*.exe).FullName
          $folder = "$env:ProgramFiles\Premura"
          $install = Start-Process $installer -ArgumentList '/S' -Wait -PassThru
          if ($install.ExitCode -ne 0) { throw "The installer ended with $($install.ExitCode)" }

          if ($env:RELEASE -eq 'true') {
            foreach ($file in $installer, "$folder\Premura.exe", "$folder\Uninstall Premura.exe") {
              $signature = Get-AuthenticodeSignature $file
              if ($signature.Status -ne 'Valid') { throw "${file}: $($signature.StatusMessage)" }
              if (-not $signature.TimeStamperCertificate) { throw "$file has no timestamp" }
            }
          }

          node tests/desktop/smoke.ts "$folder\Premura.exe"
          if ($LASTEXITCODE -ne 0) { throw 'The smoke test failed' }

          Start-Process "$folder\Uninstall Premura.exe" -ArgumentList '/S' -Wait
          if (Test-Path "$folder\Premura.exe") { throw 'The app is still installed' }

      - name: Install, verify and smoke-test on macOS
        if: runner.os == 'macOS'
        run: |
          # Apple silicon last: that is the one left installed, and the one this runner can start.
          for arch in x64 arm64; do
            hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/$arch" release/Premura-*-mac-"$arch"*.dmg
            rm -rf /Applications/Premura.app
            ditto "$RUNNER_TEMP/$arch/Premura.app" /Applications/Premura.app
            codesign --verify --deep --strict /Applications/Premura.app
            if [ "$RELEASE" = true ]; then
              [[ "$(codesign --display --verbose /Applications/Premura.app 2>&1)" == *'(runtime)'* ]] || exit 1
              spctl --assess --type execute --verbose /Applications/Premura.app
              xcrun stapler validate /Applications/Premura.app
            fi
          done
          node tests/desktop/smoke.ts /Applications/Premura.app/Contents/MacOS/Premura

      # Before the deb, which would bring its libraries and its AppArmor profile.
      - name: Smoke-test the AppImage
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum node tests/desktop/smoke.ts ./release/Premura-*-linux-*.AppImage

      - name: Install, smoke-test and remove the deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./release/Premura-*-linux-*.deb
          xvfb-run --auto-servernum node tests/desktop/smoke.ts premura-desktop
          sudo apt-get remove -y premura-desktop

      - uses: actions/upload-artifact@v4
        with:
          name: premura-${{ runner.os }}
          path: |
            release/Premura-*
            release/latest*.yml
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: installers
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Premura-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
