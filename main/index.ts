import { parseArgs } from 'node:util';
import { app } from 'electron';
import { openAppWindow } from './window/app-window';
import { lockDown } from './window/lockdown';

const { data } = parseArgs({ strict: false, options: { data: { type: 'string' } } }).values;
if (typeof data === 'string') app.setPath('userData', data);
lockDown();
void app.whenReady().then(() => openAppWindow({ partition: 'persist:desktop', route: '/' }));
