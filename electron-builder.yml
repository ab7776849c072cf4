# Run through `npm run package` and `npm run dist`, which add a distributor's settings. See docs/releases.md.
appId: app.obmen.desktop
productName: Obmen
artifactName: Obmen-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: scripts/release/resources

files:
  - out/{main,preload,renderer,site}/**
  # The native modules come built for every system. Each package keeps its own.
  - '!node_modules/keytar/prebuilds/!(${platform}-${arch}){,/**}'
  - '!node_modules/@libsql/!(${platform}-${arch}|${platform}-${arch}-gnu|${platform}-${arch}-msvc){,/**}'
  - '!node_modules/@node-rs/argon2-!(${platform}-${arch}|${platform}-${arch}-gnu|${platform}-${arch}-msvc){,/**}'
  - '!node_modules/{node-addon-api,keytar/build,keytar/script,keytar/src}{,/**}'
  # Piscina loads it only to change a thread's priority, which Obmen does not ask for.
  - '!node_modules/@napi-rs{,/**}'
asarUnpack: '**/*.node'
# They use N-API, so the binaries made for Node load in Electron.
npmRebuild: false
afterPack: scripts/release/check-native.mjs
electronLanguages: [en, en-US, ru]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the ad hoc signature without which Apple silicon starts nothing.
  resetAdHocDarwinSignature: true

protocols:
  - name: Obmen
    schemes: [obmen]

publish: null
# The app reads latest*.yml, whatever its version is called.
detectUpdateChannel: false

win:
  target:
    - { target: nsis, arch: [x64] }
nsis:
  # For one user, so that a kiosk can update itself with no administrator at hand.
  oneClick: true
  perMachine: false
  installerLanguages: [ru_RU, en_US]

mac:
  category: public.app-category.finance
  # Electron's own floor, since 44.
  minimumSystemVersion: '13.0'
  target:
    - { target: dmg, arch: [x64, arm64] }
    - { target: zip, arch: [x64, arm64] }

linux:
  executableName: obmen
  category: Office
  synopsis: Currency exchange office
  maintainer: Obmen maintainers
  target: [AppImage, deb]
deb:
  # Papers are printed through its `lp`. Given as `depends`, it would replace Electron's own list.
  fpm: [--depends, cups-client]
