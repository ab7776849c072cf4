import { randomBytes } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { contentPolicy } from '#shared/site/content-policy';
import { customerPages, type CustomerPath } from '#shared/site/pages';
import { guestOf } from '../http/caller';
import { viewOf } from '../office/service';
import { sendCompressed } from './compress';
import { loginIn } from './cookies';
import { signOut } from './front-api';
import { articleHead, directionHead, fixedHead, type Head } from './heads';
import { pageHtml } from './html';
import type { SiteParts } from './parts';
import { originOf } from './sitemap';

/** Addresses that only programs ask for, and that answer in JSON when they are wrong. */
const NOT_A_PAGE = /^\/(api|front-api|assets|builds)\//;

type Page = Head | 'private' | 'unknown';

const code = z.string().trim().toUpperCase().min(1);
const linkedPair = z.object({ from: code, to: code });

async function pageAt(parts: SiteParts, path: CustomerPath, request: FastifyRequest): Promise<Page> {
  const { slug, uuid } = request.params as Partial<Record<string, string>>;
  const pair = path === '/' && linkedPair.safeParse(request.query).data;
  if (pair) return (await directionHead(parts, pair)) ?? 'unknown';
  if (slug !== undefined) return (await articleHead(parts, guestOf(request), slug)) ?? 'unknown';
  if (uuid !== undefined && !z.uuid().safeParse(uuid).success) return 'unknown';
  if (path.startsWith('/demo/') && !parts.service.installation.demo) return 'unknown';
  return fixedHead(path) ?? 'private';
}

async function sendPage(parts: SiteParts, reply: FastifyReply, page: Page): Promise<FastifyReply> {
  const { request } = reply;
  const { access, refresh, flag } = loginIn(request);
  if ((access || refresh) && !flag) await signOut(parts, reply);

  const { office } = await viewOf(parts.service);
  const nonce = randomBytes(16).toString('base64');
  const head = typeof page === 'object' ? page : undefined;
  const html = pageHtml(parts.bundle, {
    nonce,
    office: office.settings.name,
    title: page === 'unknown' ? 'Page Not Found' : head?.title,
    listing: head && { ...head, origin: originOf(office, request) },
  });
  reply.code(page === 'unknown' ? 404 : 200).type('text/html; charset=utf-8');
  reply.header('content-security-policy', contentPolicy(nonce, { connect: "'self'" }));
  if (head) reply.header('cache-control', 'no-cache');
  else reply.header('x-robots-tag', 'noindex');
  return sendCompressed(reply, html);
}

/** Every address gets the one page, with a status and a head of its own. */
export function servePages(app: FastifyInstance, parts: SiteParts): void {
  for (const path of Object.keys(customerPages) as CustomerPath[])
    app.get(path, async (request, reply) => sendPage(parts, reply, await pageAt(parts, path, request)));
  app.get('/*', async (request, reply) =>
    NOT_A_PAGE.test(request.url) ? reply.callNotFound() : sendPage(parts, reply, 'unknown'),
  );
}
