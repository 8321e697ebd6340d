import { edit } from './changes';
import type { Change, Note } from './record';

const CONFLICT_RULE = '\n\n---\n\n';

/** Names this page load as a writer. It only has to differ from the member's other tabs. */
const thisWriter = Math.random().toString(36).slice(2, 10);

/** Drafts written without sight of each other are all shown, oldest first, with a rule between. */
export function noteText(note: Note = {}): string {
  const drafts = Object.values(note).filter(({ value }) => value.trim() !== '');
  drafts.sort((a, b) => a.at - b.at || (a.value < b.value ? -1 : 1));
  return [...new Set(drafts.map(({ value }) => value))].join(CONFLICT_RULE);
}

/**
 * `basedOn` is the note that the editor was filled from; leave it out if the editor always shows
 * the current one. A draft that arrived since then is kept beside the new text. '' removes a note.
 */
export function saveNote(
  lessonKey: string,
  text: string,
  basedOn?: Note,
  writer = thisWriter,
): Change {
  return (record, now) => {
    const current = record.notes[lessonKey] ?? {};
    const note = { ...current };
    for (const [author, { at }] of Object.entries(basedOn ?? current)) {
      if (current[author]?.at === at) note[author] = { value: '', at };
    }
    note[writer] = edit(current[writer], text, now);
    return { ...record, notes: { ...record.notes, [lessonKey]: note } };
  };
}
