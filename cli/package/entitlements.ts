/** Under the hardened runtime, macOS refuses each of these to an app that was not signed with its entitlement. */
const FOR_PERMISSION = {
  camera: 'device.camera',
  microphone: 'device.audio-input',
  location: 'personal-information.location',
};

/** Those of electron-builder's own list that Electron needs. Only an ad hoc signature needs the second. */
const ALWAYS = ['cs.allow-jit', 'cs.disable-library-validation'];

/** The macOS entitlements for an app with this main bundle, which is read for its `desktop.permissions` and not run. */
export function entitlementsFor(bundle: string): string {
  const listed = bundle.match(/\bpermissions: ?\[[^\]]*]/g)?.join() ?? '';
  const needed = Object.entries(FOR_PERMISSION).flatMap(([name, key]) => (listed.includes(name) ? key : []));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">',
    '<plist version="1.0"><dict>',
    ...[...ALWAYS, ...needed].map((key) => `<key>com.apple.security.${key}</key><true/>`),
    '</dict></plist>\n',
  ].join('\n');
}
