import './record.css';
import { fieldsOf } from '../records/content.ts';

const number = Number(location.search.slice(1));
const fields = fieldsOf(number).map(({ name, value }) => `<div><dt>${name}</dt><dd>${value}</dd></div>`);
document.body.innerHTML = `<header><h1>Record ${number}</h1><button>Close</button></header><dl>${fields.join('')}</dl>`;
