export { dialog, type DialogProps } from '../dialog.ts';
