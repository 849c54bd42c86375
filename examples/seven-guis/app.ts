import { defineApp } from 'casement/app';

/** There is one window for each key, so opening a task again brings it to the front. */
const key = (): string => 'only';

/** The seven tasks of the 7GUIs benchmark, each in a window of its own, and a launcher. */
export const app = defineApp({
  scenes: {
    launcher: { title: '7GUIs', width: 440, height: 530, minWidth: 400, minHeight: 320, key },
    counter: { title: 'Counter', width: 300, height: 190, minWidth: 240, minHeight: 190, key },
    temperature: { title: 'Temperature Converter', width: 420, height: 150, minWidth: 360, minHeight: 150, key },
    flights: { title: 'Flight Booker', width: 380, height: 370, minWidth: 340, minHeight: 370, key },
    timer: { title: 'Timer', width: 380, height: 260, minWidth: 300, minHeight: 260, key },
    crud: { title: 'CRUD', width: 560, height: 360, minWidth: 440, minHeight: 280, key },
    circles: { title: 'Circle Drawer', width: 640, height: 520, minWidth: 460, minHeight: 360, key },
    cells: { title: 'Cells', width: 860, height: 560, minWidth: 420, minHeight: 260, key },
  },
  primary: 'launcher',
});
