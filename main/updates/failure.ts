import type { UpdateFault } from '#shared/updates/state';

export class UpdateFailure extends Error {
  constructor(
    readonly fault: UpdateFault,
    message: string,
  ) {
    super(message);
  }
}
