appId: app.parapet.desktop
productName: Parapet
copyright: Copyright © 2026 the Parapet contributors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: electron/packaging/icons

# Every library is bundled into out/, so nothing else is shipped.
files:
  - out/{main,preload,renderer}/**
  - '!out/main/{cli,package,playtestWorker,entry/worker}.js'
  - '!node_modules'
npmRebuild: false
extraResources:
  - LICENSE
  - { from: out/renderer/licences.md, to: licences/page.md }
  - { from: out/main/licences.md, to: licences/main.md }
  - { from: out/main/licences-command.md, to: licences/command.md }
  - { from: node_modules/@fontsource, to: licences/fonts, filter: '*/LICENSE' }
electronLanguages: [en, en-US, en-GB, ru]
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

# Windows and macOS see only the last extension of NAME.parapet.json. Parapet must not take over every JSON
# file, so there it only joins "Open with".
win:
  icon: icon.ico
  target: [nsis, portable]
nsis:
  artifactName: ${name}-${version}-setup.${ext}
  oneClick: false
  allowToChangeInstallationDirectory: true
  installerLanguages: [en_US, ru_RU]
  include: electron/packaging/installer.nsh
portable:
  artifactName: ${name}-${version}-portable.${ext}
  # Each launch then unpacks into a folder of its own, and cannot delete the files of one that is running.
  unpackDirName: true

mac:
  icon: icon.icns
  minimumSystemVersion: '13.0'
  category: public.app-category.board-games
  target:
    - { target: dmg, arch: [x64, arm64] }
  fileAssociations:
    - { ext: json, name: Parapet scenario, role: Editor, rank: Alternate }

linux:
  icon: icon.png
  executableName: parapet
  category: Game;BoardGame
  maintainer: The Parapet contributors
  # An AppImage would run without Chromium's sandbox.
  target: [tar.gz]
