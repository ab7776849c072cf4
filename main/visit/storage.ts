import path from 'node:path';
import { z } from 'zod';
import type { VisitStores } from '#shared/visit/base-visit';
import type { KeyedRequest } from '#shared/visit/keyed-requests';
import type { OwnClaim } from '#shared/visit/own-claims';
import type { Store } from '#shared/visit/store';
import { DeviceMarks } from '../auth/device-marks';
import { Keychain, KEYCHAIN_TIMEOUT_MS, type Keytar } from '../auth/keychain';
import type { Log } from '../log';
import { fileStore, memoryStore } from '../storage/store';
import { digestOf } from './digest';

const ownClaim = z.object({
  uuid: z.string(),
  number: z.int(),
  createdAt: z.string(),
  secret: z.string().optional(),
  ofAccount: z.boolean(),
});

const keyedRequest = z.looseObject({
  key: z.string(),
  name: z.string(),
  sender: z.string().nullable(),
  byStaff: z.boolean(),
  sentAt: z.string().optional(),
  settledAt: z.number().optional(),
});

export interface VisitStorage extends VisitStores {
  keychain?: Keychain;
  deviceMarks: DeviceMarks;
}

export interface StoragePlace {
  /** The data folder. */
  data: string;
  /** A server's origin, or the name of an embedded office: that one's port changes at every start. */
  office: string;
  log: Log;
}

function folderOf({ data, office }: StoragePlace): string {
  return path.join(data, 'visits', digestOf(office).slice(0, 16));
}

function requestFile(place: StoragePlace): Store<KeyedRequest[]> {
  return fileStore(path.join(folderOf(place), 'requests.json'), z.array(keyedRequest), [], place.log);
}

function deviceMarksOf(place: StoragePlace): DeviceMarks {
  const file = path.join(folderOf(place), 'device-marks.json');
  return new DeviceMarks(fileStore(file, z.record(z.string(), z.string()), {}, place.log), place.log);
}

export function keychainService({ data, office }: Omit<StoragePlace, 'log'>): string {
  return `Obmen ${digestOf([data, office]).slice(0, 16)}`;
}

/** A desktop's visit outlives a restart. */
export function desktopStorage(place: StoragePlace, load: () => Promise<Keytar>): VisitStorage {
  const { log } = place;
  return {
    keychain: new Keychain({ load, service: keychainService(place), timeoutMs: KEYCHAIN_TIMEOUT_MS, log }),
    deviceMarks: deviceMarksOf(place),
    claims: fileStore(path.join(folderOf(place), 'claims.json'), z.array(ownClaim), [], log),
    chatSecret: fileStore(path.join(folderOf(place), 'chat.json'), z.string().nullable(), null, log),
    requests: requestFile(place),
  };
}

/** A kiosk's visit is in memory, except the idempotency keys of staff: a deal's outcome must be found after a power cut. */
export function kioskStorage(place: StoragePlace): VisitStorage {
  const staff = requestFile(place);
  let visitor: KeyedRequest[] = [];
  return {
    deviceMarks: deviceMarksOf(place),
    claims: memoryStore<OwnClaim[]>([]),
    chatSecret: memoryStore<string | null>(null),
    requests: {
      get: () => [...staff.get(), ...visitor],
      set(requests) {
        const ofStaff = requests.filter((request) => request.byStaff);
        if (ofStaff.length > 0 || staff.get().length > 0) staff.set(ofStaff);
        visitor = requests.filter((request) => !request.byStaff);
      },
    },
  };
}
