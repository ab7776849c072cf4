const { ipcRenderer } = require('electron');

const watcher = new MutationObserver(() => {
  if (!document.querySelector(process.env.PROBE_SELECTOR)) return;
  watcher.disconnect();
  // The first callback comes before the frame is drawn, the second after it.
  requestAnimationFrame(() => requestAnimationFrame(() => ipcRenderer.send('probe:painted')));
});
watcher.observe(document, { childList: true, subtree: true });
