import { text, type View } from 'casement';

export const banner = (): View => text({ id: 'banner' }, 'first banner');
