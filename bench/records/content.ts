/** The window that every contender opens. */
export const RECORD_WINDOW = { width: 520, height: 640 };

const NAMES = [
  'Order',
  'Date',
  'Customer',
  'City',
  'Country',
  'Product',
  'Status',
  'Quantity',
  'Price',
  'Total',
  'Payment',
  'Note',
];

/** Differs for each window, so that none can show what the last one left. */
export function fieldsOf(number: number): { name: string; value: string }[] {
  return NAMES.map((name, index) => ({ name, value: `${name} ${number * 7919 + index} of record ${number}` }));
}
