import type { Access } from '../api/call';

/** The site makes no other calls, and its cookies open no other. */
export function isForCustomers(access: Access): boolean {
  return ['public', 'visitor', 'owner', 'user'].includes(access);
}
