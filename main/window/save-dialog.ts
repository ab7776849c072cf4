import path from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';

/** Offers `name` in the downloads folder. Null if the person thought better of it. */
export async function askWhereToSave(window: BrowserWindow, name: string): Promise<string | null> {
  const defaultPath = path.join(app.getPath('downloads'), path.basename(name));
  const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath });
  return canceled ? null : filePath;
}
