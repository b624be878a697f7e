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
  - '!{bin,scripts}'
  - '!node_modules/better-sqlite3/{deps,src,binding.gyp}'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}).node'
extraResources:
  - { from: node_modules/dictionary-ru/license, to: licences/dictionary-ru.txt }
  - { from: node_modules/dictionary-en/license, to: licences/dictionary-en.txt }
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
  target: [AppImage, deb]
  executableName: stavka
  category: Game
  maintainer: Stavka
win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  installerLanguages: [en_US, ru_RU]
mac:
  target: dmg
  electronLanguages: [en, ru]
  category: public.app-category.role-playing-games
