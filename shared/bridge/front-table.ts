import { z } from 'zod';
import { aboutFrontCalls } from '../about/front-calls';
import { credentials } from '../accounts/token-calls';
import { currencyCode } from '../api/fields';
import { MAX_WATCHED_CLAIMS } from '../api/stream';
import { boardFrontCalls } from '../board/front-calls';
import { calculatorSettings, catalogue, tech } from '../calculator/calls';
import { chatFrontCalls } from '../chat/front-calls';
import { firstStartFrontCalls } from '../first-start/front-calls';
import { kioskFrontCalls } from '../kiosk/front-calls';
import { printingFrontCalls } from '../printing/front-calls';
import { direction, reserve } from '../rates/schemas';
import { chatSlots } from '../settings/settings';
import { updateFrontCalls } from '../updates/front-calls';
import { defineFrontCalls } from './front-call';
import { requestFrontCalls } from './requests';
import { appState, preferences, sessionState } from './state';

const coreFrontCalls = defineFrontCalls({
  '/front-api/auth/login': { input: credentials.extend({ persistent: z.boolean() }), output: sessionState },
  '/front-api/auth/logout': { input: z.void(), output: sessionState },
  /** Renews the tokens and reads the account again. */
  '/front-api/auth/refresh': { input: z.void(), output: sessionState },
  '/front-api/calculator/init': {
    input: z.object({ from: currencyCode.optional(), to: currencyCode.optional() }),
    output: catalogue.extend({
      reserves: z.array(reserve),
      settings: calculatorSettings,
      tech,
      chat: chatSlots,
      /** The asked pair, else the first one; the customer's own course when signed in. */
      pair: direction.nullable(),
    }),
  },
  '/front-api/app/state': { input: z.void(), output: appState },
  '/front-api/app/preferences': { input: preferences.partial(), output: preferences },
  '/front-api/app/copy': { input: z.object({ text: z.string().max(10_000) }), output: z.void() },
  /** Opens a web or mail address in the system's own program. */
  '/front-api/app/open-external': {
    input: z.object({ url: z.url({ protocol: /^(https?|mailto)$/ }).max(2000) }),
    output: z.void(),
  },
  /** Asks where to save the bytes, and writes them. */
  '/front-api/app/save-file': {
    input: z.object({ name: z.string().max(200), bytes: z.instanceof(Uint8Array) }),
    output: z.object({ saved: z.boolean() }),
  },
  /** The claims placed in this visit, newest first. */
  '/front-api/claims/mine': {
    input: z.void(),
    output: z.array(z.object({ uuid: z.string(), number: z.int(), createdAt: z.string() })),
  },
  /** Claims on the screen whose changes should be pushed, besides the visit's own. Replaces the last list. */
  '/front-api/claims/watch': {
    input: z.object({ uuids: z.array(z.uuid()).max(MAX_WATCHED_CLAIMS) }),
    output: z.void(),
  },
});

/** Every call that main answers itself. */
export const frontCalls = {
  ...chatFrontCalls,
  ...coreFrontCalls,
  ...firstStartFrontCalls,
  ...kioskFrontCalls,
  ...boardFrontCalls,
  ...printingFrontCalls,
  ...requestFrontCalls,
  ...aboutFrontCalls,
  ...updateFrontCalls,
};

export type FrontName = keyof typeof frontCalls;
export type FrontInput<N extends FrontName> = z.input<(typeof frontCalls)[N]['input']>;
export type FrontOutput<N extends FrontName> = z.output<(typeof frontCalls)[N]['output']>;

/** A handler for every front call whose name starts with `Prefix`, such as `'/front-api/kiosk/'`. */
export type FrontHandlers<Prefix extends string = string> = {
  [N in FrontName as N extends `${Prefix}${string}` ? N : never]: (
    input: z.output<(typeof frontCalls)[N]['input']>,
  ) => FrontOutput<N> | Promise<FrontOutput<N>>;
};
