# Packages Workbench. Run `npm run build` first.
appId: dev.casement.workbench
productName: Workbench
directories:
  app: dist/examples/workbench
  output: dist/packages
  buildResources: resources
asar: true
# A native module inside the archive would be copied to a temporary file at each launch, and could not be signed.
asarUnpack: '**/*.node'
# The app is bundled whole, so it needs none of the repository's dependencies.
files:
  - '!**/node_modules/**'
npmRebuild: false
publish: null
fileAssociations:
  - { ext: csv, name: Comma-separated values, mimeType: text/csv, role: Viewer }
  - { ext: tsv, name: Tab-separated values, mimeType: text/tab-separated-values, role: Viewer }
  - { ext: txt, name: Plain text, mimeType: text/plain, role: Editor }
  - { ext: md, name: Markdown, mimeType: text/markdown, role: Editor }
linux:
  target: dir
  executableName: workbench
  category: Office
mac:
  category: public.app-category.productivity
