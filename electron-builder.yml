appId: app.stavka
productName: Stavka
artifactName: stavka-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources
  output: dist
files:
  - out
  - resources/icon.png
  - '!out/**/.built'
  - '!out/licences.txt'
  - '!{bin,scripts}'
  - '!node_modules/better-sqlite3/{deps,src,binding.gyp}'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}).node'
extraResources:
  - { from: out/licences.txt, to: licences.txt }
npmRebuild: false
publish: null
electronLanguages: [en-US, ru]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
fileAssociations:
  - ext: stavka
    name: Stavka campaign
    mimeType: application/x-stavka
linux:
  # No AppImage: it needs FUSE 2, and turns Chromium's sandbox off.
  target: deb
  executableName: stavka
  category: Game
  maintainer: Stavka
  synopsis: Campaign manager for hex-crawl game masters
  syncDesktopName: true
  desktop:
    entry:
      Name[ru]: Ставка
deb:
  packageCategory: games
  depends:
    - libasound2t64 | libasound2
    - libgbm1
    - libgtk-3-0
    - libnss3
    - xdg-utils
win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  installerLanguages: [en_US, ru_RU]
mac:
  target: dmg
  minimumSystemVersion: '13'
  electronLanguages: [en, ru]
  category: public.app-category.role-playing-games
