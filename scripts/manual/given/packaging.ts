import { defineApp } from 'casement/app';

export const app = defineApp({ scenes: { home: { title: 'Home' } }, primary: 'home' });
