import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** Each TypeScript file under a folder, named from that folder. */
export function sourceFiles(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => ({
      name: name.replaceAll(path.sep, '/'),
      text: readFileSync(path.join(folder, name), 'utf8'),
    }));
}
