import type { ComponentType } from 'react';
import type { AccessMode } from '#shared/site/pages';

export interface Route {
  /** A path under `/account`, `/desk` or `/office` gets that section's navigation and its check of rights. */
  path: string;
  access: AccessMode;
  page: () => Promise<{ default: ComponentType }>;
  /** Drawn alone: no header or footer, and no waiting for the catalogue. */
  bare?: true;
}
