import { EventEmitter, once } from "node:events";
import { unwatchFile, watchFile } from "node:fs";

const POLL_MS = 200;

/**
 * Each file once, then each again whenever it is saved, without end. Polling the path follows an editor that saves by
 * renaming, and a link. Saves that come while the caller is busy count as one.
 */
export async function* onEachSave<File extends { path: string }>(
  files: File[],
  onIdle: () => void,
): AsyncGenerator<File> {
  const due = new Set(files);
  const saves = new EventEmitter();
  for (const file of due) {
    watchFile(file.path, { interval: POLL_MS }, (now) => {
      // In the middle of a save, there may be no file.
      if (!now.isFile()) return;
      due.add(file);
      saves.emit("save");
    });
  }
  try {
    for (;;) {
      // A Set's loop also visits what is added on the way.
      for (const file of due) {
        due.delete(file);
        yield file;
      }
      onIdle();
      await once(saves, "save");
    }
  } finally {
    for (const file of files) unwatchFile(file.path);
  }
}
