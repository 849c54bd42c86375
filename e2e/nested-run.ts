/** This process's environment, without what would make a test runner that it starts take itself for a worker. */
export function outerEnvironment() {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(PLAYWRIGHT_JSON|TEST_|PW_)/.test(name)));
}
