import type { ServerResponse } from 'node:http';
import type { LiveEvent } from '#shared/api/events';
import { HEARTBEAT_SECONDS } from '#shared/api/stream';
import type { Clock, Time } from '../clock';
import { Refusal } from '../refusal';
import type { Channel } from './notices';

const MAX_STREAMS = 20_000;
/** So that one caller cannot take them all. */
const MAX_STREAMS_PER_ADDRESS = 2000;
/** A client this far behind is cut off. It reads everything afresh when it reconnects. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

export interface Subscription {
  channels: Channel[];
  /** The caller's network address. */
  address: string;
  /** When the caller's token expires. */
  until: Time | null;
}

function frame(event: LiveEvent): Buffer {
  return Buffer.from(`data: ${JSON.stringify(event)}\n\n`);
}

/** The open server-sent event streams of this instance. */
export class Streams {
  isOpen = true;
  private readonly subscriptions = new Map<ServerResponse, Subscription>();
  private readonly byChannel = new Map<Channel, Set<ServerResponse>>();
  private readonly countByAddress = new Map<string, number>();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_SECONDS * 1000).unref();

  constructor(private readonly clock: Clock) {}

  get count(): number {
    return this.subscriptions.size;
  }

  open(response: ServerResponse, subscription: Subscription): void {
    const fromAddress = this.countByAddress.get(subscription.address) ?? 0;
    if (this.count >= MAX_STREAMS || fromAddress >= MAX_STREAMS_PER_ADDRESS) {
      throw new Refusal(429, 'too_many_streams', {
        ru: 'Слишком много подключений',
        en: 'Too many event streams are open',
      });
    }
    if (response.destroyed) return;
    // The last header tells nginx not to hold events back in its buffer.
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
    });
    response.write(frame({ type: 'hello', now: this.clock() }));
    response.once('close', () => this.end(response));
    this.subscriptions.set(response, subscription);
    this.countByAddress.set(subscription.address, fromAddress + 1);
    for (const channel of subscription.channels) {
      this.byChannel.set(channel, (this.byChannel.get(channel) ?? new Set()).add(response));
    }
  }

  isHeard(channel: Channel): boolean {
    return this.byChannel.has(channel);
  }

  heardStartingWith(prefix: string): Channel[] {
    return [...this.byChannel.keys()].filter((channel) => channel.startsWith(prefix));
  }

  send(channels: Channel[], event: LiveEvent): void {
    const listeners = this.listeningTo(channels);
    if (listeners.size > 0) this.write(listeners, frame(event));
  }

  /** Their clients reconnect, and are judged anew. */
  endAll(channels: Channel[]): void {
    for (const response of this.listeningTo(channels)) this.end(response);
  }

  close(): void {
    this.isOpen = false;
    clearInterval(this.heartbeat);
    this.endAll(['everyone']);
  }

  private listeningTo(channels: Channel[]): Set<ServerResponse> {
    return new Set(channels.flatMap((channel) => [...(this.byChannel.get(channel) ?? [])]));
  }

  private beat(): void {
    this.write(this.subscriptions.keys(), Buffer.from(':\n\n'));
  }

  private write(responses: Iterable<ServerResponse>, bytes: Buffer): void {
    const now = this.clock();
    for (const response of responses) {
      const until = this.subscriptions.get(response)?.until;
      if (until && until <= now) this.end(response);
      else if (response.writableLength > MAX_UNSENT_BYTES) response.destroy();
      else response.write(bytes);
    }
  }

  private end(response: ServerResponse): void {
    const subscription = this.subscriptions.get(response);
    if (!subscription) return;
    const { channels, address } = subscription;
    for (const channel of channels) {
      const listeners = this.byChannel.get(channel);
      listeners?.delete(response);
      if (listeners?.size === 0) this.byChannel.delete(channel);
    }
    const left = (this.countByAddress.get(address) ?? 1) - 1;
    if (left > 0) this.countByAddress.set(address, left);
    else this.countByAddress.delete(address);
    this.subscriptions.delete(response);
    response.end();
  }
}
