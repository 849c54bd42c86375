import { defineApp } from 'casement/app';

export const app = defineApp({ scenes: { text: { title: 'Text', width: 720, height: 640 } }, primary: 'text' });
