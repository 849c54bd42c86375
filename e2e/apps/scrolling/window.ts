import { button, column, defineProgram, dialog, popup, row, runScenes, scroll, text } from 'casement';
import { app } from './app.ts';

const tall = (label, height) => column({ height }, [text({}, label)]);

const scrolling = defineProgram({
  init: () => ['none'],
  update: (_, shown) => [shown],
  view: (shown) =>
    scroll({ id: 'outer', label: 'Outer', grow: 1, content: { padding: 20, gap: 20 } }, [
      row({ gap: 8 }, [
        column({}, [
          button({ label: 'Popup', onPress: 'popup' }),
          // It has no role, and so nothing of its own in the shadow to stop a wheel.
          shown === 'popup' && popup({ width: 200, padding: 20, onDismiss: () => 'none' }, [tall('In the popup', 60)]),
        ]),
        button({ label: 'Dialog', onPress: 'dialog' }),
        shown === 'dialog' && dialog({ id: 'dialog', title: 'A dialog', onDismiss: 'none' }, []),
      ]),
      scroll({ id: 'inner', label: 'Inner', height: 100, width: 200, alignSelf: 'end' }, [tall('Inner text', 300)]),
      tall('Outer text', 1788),
    ]),
});

runScenes(app, { scrolling: () => scrolling });
