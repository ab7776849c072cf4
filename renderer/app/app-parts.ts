// What the frame loads later for staff, a kiosk or a desktop. The site is built without any of it.
import { lazy } from 'react';
import type * as MatchDialog from '../features/blocks/match-dialog';
import type * as KioskLayer from '../features/kiosk/kiosk-layer';
import { later } from '../ui/later';

export const RestoreNotice = later(() => import('../features/backups/restore-notice'));
export const BulletinNotice = later(() => import('../features/bulletins/bulletin-notice'));
export const MustEnrol = later(() => import('../features/accounts/must-enrol'));
export const WaitingRequests = later(() => import('../features/approvals/waiting-requests'));
export const DeskBar = later(() => import('../features/desk/desk-bar'));
export const StaffScans = later(() => import('../features/desk/staff-scans'));
export const OfficeTime = later(() => import('../features/catalogue/office-time'));
export const UpdateOffer = later(() => import('../features/about/update-offer'));
export const KioskButtons = later(() => import('../features/kiosk/kiosk-buttons'));
export const LockedPage = lazy(() => import('../features/first-start/locked-page'));
export const Ticket = later(() => import('../features/kiosk/ticket'));

export const loadKioskLayer = (): Promise<typeof KioskLayer> => import('../features/kiosk/kiosk-layer');
export const loadMatchDialog = (): Promise<typeof MatchDialog> => import('../features/blocks/match-dialog');
