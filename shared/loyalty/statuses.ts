/** A referral reward is credited, or taken back. */
const rewardStatuses = ['refsucc', 'refback'] as const;
export type RewardStatus = (typeof rewardStatuses)[number];

/** A withdrawal waits, is paid, or is rejected. */
export const withdrawalStatuses = ['wdwait', 'wdsucc', 'wdfail'] as const;
export type WithdrawalStatus = (typeof withdrawalStatuses)[number];

export const movementStatuses = [...rewardStatuses, ...withdrawalStatuses] as const;
