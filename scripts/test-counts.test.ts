import { expect, test } from 'vitest';
import { countStage, playwrightCounts, vitestCounts } from './test-counts.ts';

test('a check that succeeds adds no pass, and one that fails adds a failure', () => {
  expect(countStage(0)).toEqual({ passed: 0, failed: 0 });
  expect(countStage(2)).toEqual({ passed: 0, failed: 1 });
});

test('a runner that crashes fails, even if every test that it reported passed', () => {
  expect(countStage(1, { passed: 5, failed: 0 })).toEqual({ passed: 5, failed: 1 });
  expect(countStage(1, { passed: 5, failed: 3 })).toEqual({ passed: 5, failed: 3 });
});

test('a unit test file that cannot be loaded is counted beside the failed tests', () => {
  const testResults = [
    { status: 'failed', assertionResults: [] },
    { status: 'failed', assertionResults: [{ status: 'passed' }, { status: 'failed' }] },
  ];
  expect(vitestCounts({ numPassedTests: 1, numFailedTests: 1, testResults })).toEqual({ passed: 1, failed: 2 });
});

test('flaky end-to-end tests and errors outside a test are failures', () => {
  const report = { stats: { expected: 4, unexpected: 1, flaky: 1, skipped: 2 }, errors: [{}] };
  expect(playwrightCounts(report)).toEqual({ passed: 4, failed: 3 });
});
