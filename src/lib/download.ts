const MAX_STEM_LENGTH = 60;

/** The browser has started the download well within this time. */
const REVOKE_AFTER_MS = 60_000;

/** Joins words of any script with hyphens, dropping whatever a file system could object to. */
export function fileName(words: string, extension: string): string {
  const stem = (words.normalize('NFC').match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['download']).join('-');
  return `${[...stem].slice(0, MAX_STEM_LENGTH).join('').replace(/-$/, '')}.${extension}`;
}

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}
