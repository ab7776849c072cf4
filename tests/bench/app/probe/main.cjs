// Loaded before an app's own code, the empty window's too. It needs no debugger, which would slow the start.
const path = require('node:path');
const { app, ipcMain } = require('electron');

app.on('session-created', (session) =>
  session.registerPreloadScript({ type: 'frame', filePath: path.join(__dirname, 'page.cjs') }),
);
ipcMain.once('probe:painted', () => console.log('painted'));
