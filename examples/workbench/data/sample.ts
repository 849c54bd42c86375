import type { Sheet } from './parse.ts';
import { Table } from './table.ts';

type Choices<Item> = readonly [Item, ...Item[]];

const ROWS = 25_000;
const FIRST_DAY = Date.UTC(2024, 0, 1);
const DAYS = 730;
const DAY_MS = 86_400_000;

const HEADER = words('Order,Date,Customer,City,Country,Product,Status,Quantity,Price,Total,Payment,Note');

const MARKETS: Choices<ReturnType<typeof market>> = [
  market('United States', 'Austin,Chicago,Seattle', 'Ava,Marcus,Maya,Noah', 'Bennett,Carter,Nguyen,Rivera'),
  market('Germany', 'Berlin,Köln,München', 'Anna,Felix,Jonas,Lena', 'Becker,Hoffmann,Müller,Schäfer'),
  market('France', 'Lyon,Nantes,Paris', 'Chloé,Élodie,Hugo,Théo', 'Dubois,Girard,Lefèvre,Moreau'),
  market('Brazil', 'Curitiba,Recife,São Paulo', 'Beatriz,João,Luísa,Rafael', 'Almeida,Araújo,Costa,Gonçalves'),
  market('Japan', 'Kyoto,Osaka,Tokyo', 'Aiko,Haruto,Ren,Yuki', 'Kobayashi,Sato,Tanaka,Watanabe'),
  market('India', 'Bengaluru,Mumbai,Pune', 'Ananya,Arjun,Priya,Rohan', 'Iyer,Mehta,Patel,Sharma'),
  market('Sweden', 'Göteborg,Malmö,Stockholm', 'Astrid,Björn,Elsa,Nils', 'Åberg,Lindqvist,Nyström,Sandberg'),
  market('Nigeria', 'Abuja,Ibadan,Lagos', 'Amara,Chidi,Ngozi,Tunde', 'Adeyemi,Balogun,Eze,Okafor'),
  market('Spain', 'Madrid,Málaga,Valencia', 'Álvaro,Inés,Lucía,Mateo', 'García,Muñoz,Navarro,Ortega'),
  market('Poland', 'Gdańsk,Kraków,Wrocław', 'Kasia,Łukasz,Marek,Zofia', 'Kowalczyk,Mazur,Nowak,Wójcik'),
];

/** Prices are in cents. */
const PRODUCTS: Choices<readonly [name: string, price: number]> = [
  ['Standing desk', 64_900],
  ['Task chair', 38_500],
  ['Monitor arm', 11_950],
  ['Desk lamp', 7400],
  ['Wireless keyboard', 12_900],
  ['Studio headphones', 24_900],
  ['Laptop stand', 5490],
  ['USB-C dock', 17_900],
  ['Wool desk mat', 3950],
  ['Linen notebook', 1875],
];

// A repeated choice is a likelier one.
const STATUSES = words('Delivered,Delivered,Delivered,Delivered,Shipped,Shipped,Processing,Returned,Cancelled');
const PAYMENTS = words('Card,Card,Card,Invoice,Bank transfer,Gift card');
const NOTES = words('Leave at reception,Gift wrap,Call before delivery,Repeat order,Needs a VAT invoice');

/** Made-up orders, the same every time. */
export function sampleSheet(): Sheet {
  let seed = 2024;
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const pick = <Item>(items: Choices<Item>): Item => items[Math.floor(random() * items.length)] ?? items[0];
  const dates = Array.from({ length: DAYS }, (_, day) => new Date(FIRST_DAY + day * DAY_MS).toISOString().slice(0, 10));

  const table = new Table();
  for (let index = 0; index < ROWS; index++) {
    const { country, cities, givenNames, familyNames } = pick(MARKETS);
    const [product, price] = pick(PRODUCTS);
    const quantity = 1 + Math.floor(random() ** 3 * 12);
    table.add([
      `SO-${10_001 + index}`,
      dates[Math.floor(random() * DAYS)] ?? '',
      `${pick(givenNames)} ${pick(familyNames)}`,
      pick(cities),
      country,
      product,
      pick(STATUSES),
      String(quantity),
      dollars(price),
      dollars(price * quantity),
      pick(PAYMENTS),
      random() < 0.3 ? pick(NOTES) : '',
    ]);
  }
  table.finish();
  return { titleLines: [], header: HEADER, table, delimiter: ',' };
}

function market(
  country: string,
  cities: string,
  givenNames: string,
  familyNames: string,
): { country: string } & Record<'cities' | 'givenNames' | 'familyNames', Choices<string>> {
  return { country, cities: words(cities), givenNames: words(givenNames), familyNames: words(familyNames) };
}

function words(list: string): Choices<string> {
  const [first = '', ...rest] = list.split(',');
  return [first, ...rest];
}

function dollars(cents: number): string {
  return `$${(cents / 100).toFixed(2).replace(/\B(?=\d{3}\.)/, ',')}`;
}
