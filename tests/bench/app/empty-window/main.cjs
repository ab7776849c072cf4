const { app, BrowserWindow } = require('electron');

void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1280, height: 860 }).loadURL('data:text/html,<body></body>'));
