// npm runs this before it packs the project, and when it installs it from a git address.
import { buildIfNeeded } from './setup/build.mjs';

buildIfNeeded();
