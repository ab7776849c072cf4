import { contestCalls } from './contest-calls';
import { discountCalls } from './discount-calls';
import { promocodeCalls } from './promocode-calls';
import { referralCalls } from './referral-calls';

export const loyaltyCalls = { ...contestCalls, ...discountCalls, ...promocodeCalls, ...referralCalls };
