export { progress, type ProgressProps } from './progress.ts';
export { badge, type BadgeProps } from './badge.ts';
export { banner, type BannerProps } from './banner.ts';
export { spinner, type SpinnerProps } from './spinner.ts';
export {
  emptyState,
  type EmptyStateProps,
  errorState,
  type ErrorStateProps,
  loadingState,
  type LoadingStateProps,
} from './states.ts';
