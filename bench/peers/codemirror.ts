import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { EditorView, keymap } from '@codemirror/view';
import { EDITOR_FONT } from '../typing/setup.ts';
import { buildFrame } from './frame.ts';

const file = new URLSearchParams(location.search).get('file') ?? '';
const [doc] = await Promise.all([fetch(file).then((response) => response.text()), document.fonts.load(EDITOR_FONT)]);

// No more than a note needs. It keeps the browser's own caret, which is cheaper than one that it draws.
const view = new EditorView({
  doc,
  parent: buildFrame('UTF-8'),
  extensions: [
    history(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'Note' }),
    EditorView.theme({
      '&': { height: '100%' },
      '&.cm-focused': { outline: 'none' },
      '.cm-scroller': { font: EDITOR_FONT, scrollbarWidth: 'none' },
      '.cm-content': { padding: '16px 0' },
      '.cm-line': { padding: '0 20px' },
    }),
  ],
});
view.scrollDOM.classList.add('scroller');
view.focus();
Object.assign(globalThis, { benchText: () => view.state.doc.toString() });
