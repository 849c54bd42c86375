import { expect, test } from './fixtures.ts';
import { launchControl } from './windows.ts';

test('the Platform window shows the capabilities, and says what each service answered', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'It expects what a Linux desktop has.');
  const page = await (await launchControl(launch)).open('Platform');
  await expect(page.getByTestId('platform.summary')).toContainText(
    /linux\/x11.*services=.*clipboard.*unavailable=.*sharing/,
  );
  const trials = [
    ['Clipboard', 'Copy', 'Copied'],
    ['Clipboard', 'Paste', 'Hello from Casement'],
    ['Theme', 'Dark', 'dark'],
    ['Sharing', 'Share', 'unavailable'],
    ['Printing', 'Make a PDF', 'KB of PDF'],
    ['App channel', 'Ask main', 'Main runs Electron'],
  ];
  for (const [title, name, outcome] of trials) {
    const group = page.getByRole('group', { name: title });
    await group.getByRole('button', { name }).click();
    await expect(group.getByRole('status')).toContainText(outcome);
  }
});
