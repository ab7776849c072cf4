import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/setup/commands.mjs';

/** The code blocks in one language that docs/deployment.md gives, so that tests run the manual's own text. */
export function recipes(language: string) {
  const manual = readFileSync(join(root, 'docs', 'deployment.md'), 'utf8');
  return Array.from(manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs')), ([, text]) => text!);
}

/** A certificate for 127.0.0.1 that is its own authority, under the manual's file names. */
export function makeCertificate(folder: string) {
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'fullchain.pem')];
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=office -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  return { file: cert, key: readFileSync(key), cert: readFileSync(cert) };
}
