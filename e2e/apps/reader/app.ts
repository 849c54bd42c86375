import { defineApp } from 'casement/app';

export const app = defineApp({ scenes: { main: { title: 'Reader', width: 640, height: 900 } }, primary: 'main' });
