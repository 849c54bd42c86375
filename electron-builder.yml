# Workbench's part of the configuration, which `npm run package` merges over Casement's defaults.
appId: dev.casement.workbench
productName: Workbench
# An app with a package.json of its own has these there.
extraMetadata:
  version: 0.1.0
  description: Shows tables and edits notes
  author: { name: The Casement authors }
  homepage: https://workbench.example
  license: MIT
directories:
  output: dist/packages
fileAssociations:
  - { ext: csv, name: Comma-separated values, mimeType: text/csv, role: Viewer, rank: Alternate }
  - { ext: tsv, name: Tab-separated values, mimeType: text/tab-separated-values, role: Viewer, rank: Alternate }
  - { ext: txt, name: Plain text, mimeType: text/plain, role: Editor, rank: Alternate }
  - { ext: md, name: Markdown, mimeType: text/markdown, role: Editor, rank: Alternate }
protocols:
  - { name: Workbench, schemes: [workbench] }
mac:
  category: public.app-category.productivity
  target:
    - { target: dmg, arch: [x64, arm64] }
    - { target: zip, arch: [x64, arm64] }
  hardenedRuntime: true
  entitlements: resources/entitlements.mac.plist
  entitlementsInherit: resources/entitlements.mac.plist
win:
  target: nsis
nsis:
  # File associations need this. resources/installer.nsh adds the URL scheme.
  perMachine: true
linux:
  target: [AppImage, deb, tar.gz]
  # Icon themes have no folder for a PNG of 1024 pixels.
  icon: icon.svg
  category: Office
  maintainer: The Casement authors
