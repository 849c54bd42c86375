import { bundledPage, button, column, dialog, FONTS, row, text, webView, type WebViewEvent } from 'casement';
import { definePage, type Patch } from '../page.ts';

interface Model {
  readonly title: string;
  readonly news: string;
  readonly isAsking: boolean;
}

function heard(event: WebViewEvent): Patch<Model> | undefined {
  if (event.type === 'title') return { title: event.title };
  if (event.type === 'message') return { news: `The page sent ${JSON.stringify(event.data)}.` };
  return event.type === 'blocked' ? { news: `The app refused to open ${event.url}` } : undefined;
}

export const webViewPage = definePage<Model>({
  id: 'web-view',
  title: 'Web view',
  summary: 'A real page from the app’s own files, in a sandbox and a session of its own.',
  initial: { title: 'No page', news: 'The page has sent nothing.', isAsking: false },
  view: ({ title, news, isAsking }) =>
    column({ gap: 'm' }, [
      row({ gap: 'm', align: 'center' }, [
        text({ id: 'web.title', grow: 1, font: FONTS.label }, title),
        button({ id: 'web.cover', label: 'Open a dialog over it', onPress: { isAsking: true } }),
      ]),
      column({ border: 'border', radius: 'panel', padding: 1 }, [
        webView({
          id: 'web',
          label: 'Handbook',
          url: bundledPage('index.html'),
          height: 320,
          radius: 'panel',
          onEvent: heard,
        }),
      ]),
      text({ id: 'web.news', role: 'status', color: 'muted' }, news),
      isAsking &&
        dialog(
          {
            id: 'web.dialog',
            title: 'Above the page',
            description: 'The page stays in view behind this canvas.',
            onDismiss: { isAsking: false },
            actions: [button({ label: 'Close', variant: 'primary', onPress: { isAsking: false } })],
          },
          [],
        ),
    ]),
});
