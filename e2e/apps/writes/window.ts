import { button, column, defineProgram, row, runScenes, scroll, table, text, textField } from 'casement';
import { app } from './app.ts';

const columns = ['Name', 'Mark'].map((id) => ({ id, title: id, width: 120, cell: (record) => record[id] }));

const rowsOf = (revision) => ({
  count: 100_000,
  revision,
  read: (start, end) =>
    Array.from({ length: end - start }, (_, offset) => ({
      Name: `Row ${start + offset}`,
      Mark: `Mark ${start + offset === 3 ? revision : 0}`,
    })),
});

const selection = { value: undefined, onChange: () => ({}) };

const writes = defineProgram({
  init: () => [{ label: 0, typed: '', rows: rowsOf(0) }],
  update: (model, changes) => [{ ...model, ...changes }],
  view: ({ label, typed, rows }) =>
    row({ role: 'main', grow: 1, gap: 8 }, [
      column({ width: 200, gap: 8 }, [
        button({ id: 'label', label: 'Change a label', onPress: { label: label + 1 } }),
        button({ id: 'row', label: 'Change a row', onPress: { rows: rowsOf(rows.revision + 1) } }),
        textField({ id: 'field', label: 'Field', value: typed, onChange: (value) => ({ typed: value }) }),
      ]),
      scroll(
        { id: 'labels', label: 'Labels', width: 200 },
        Array.from({ length: 500 }, (_, index) => text({}, `Label ${index}: ${index === 3 ? label : 0}`)),
      ),
      table({ id: 'table', label: 'Table', grow: 1, columns, rows, rowKey: (record) => record.Name, selection }),
    ]),
});

runScenes(app, { writes: () => writes });
