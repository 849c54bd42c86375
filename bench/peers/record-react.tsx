import './record.css';
import { createRoot } from 'react-dom/client';
import { fieldsOf } from '../records/content.ts';

const number = Number(location.search.slice(1));

createRoot(document.body.appendChild(document.createElement('main'))).render(
  <>
    <header>
      <h1>Record {number}</h1>
      <button type="button">Close</button>
    </header>
    <dl>
      {fieldsOf(number).map(({ name, value }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  </>,
);
