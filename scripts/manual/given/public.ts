// The names that any sample may use without importing them.
export * from 'casement';
export * from 'casement/main';
export * from 'casement/testing';
export * from 'casement/updates';
export * from 'casement/web';
export { Bold, Check, FolderOpen, Inbox, MapPin } from 'lucide';
export { expect, test } from 'vitest';
export * as z from 'zod';
