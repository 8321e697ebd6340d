import { Search } from 'lucide-react';
import { useId, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { INDEX_KEY, loadIndex } from '@/domain/search/load-index';
import { isComposing } from '@/lib/is-composing';
import { useContent } from '@/lib/query';
import { Dialog } from '@/ui/dialog';
import type { PanelProps } from '@/ui/lazy-panel';
import { FailedState, LoadingState } from '@/ui/view-states';
import { find } from './find';
import { NothingFound, SearchFooter, SearchStart } from './search-states';
import { SearchResult } from './search-result';

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export default function SearchDialog({ onClose }: PanelProps): ReactNode {
  const listId = useId();
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const [opener] = useState(document.activeElement);
  const hasChosen = useRef(false);
  const [text, setText] = useState('');
  const [activeAt, setActiveAt] = useState(0);
  const { data: index, isFetching, refetch } = useContent(INDEX_KEY, loadIndex);
  const findings = useMemo(
    () => (index && text.trim() ? find(index, text) : undefined),
    [index, text],
  );
  const hits = findings?.hits ?? [];
  const active = hits[activeAt];

  function search(words: string): void {
    setText(words);
    setActiveAt(0);
    input.current?.focus();
  }

  function leave(): void {
    hasChosen.current = true;
    onClose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!active || isComposing(event.nativeEvent)) return;
    const step = STEPS[event.key];
    if (step) {
      event.preventDefault();
      const next = (activeAt + step + hits.length) % hits.length;
      setActiveAt(next);
      document.getElementById(listId)?.children[next]?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter') {
      event.preventDefault();
      leave();
      void navigate(active.document.path);
    }
  }

  function retry(): void {
    input.current?.focus();
    void refetch();
  }

  return (
    <Dialog
      open
      title="Search"
      width="lg"
      onClose={onClose}
      // After a choice, focus belongs to the page that opens.
      onCloseAutoFocus={(event) => {
        event.preventDefault();
        if (!hasChosen.current && opener instanceof HTMLElement) opener.focus();
      }}
    >
      <div className="relative">
        <Search className="pointer-events-none absolute top-3.5 left-3.5 text-muted" />
        <input
          ref={input}
          role="combobox"
          aria-label="Search the site"
          aria-autocomplete="list"
          aria-expanded={hits.length > 0}
          aria-controls={listId}
          aria-activedescendant={active && `${listId}-${active.id}`}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="go"
          dir="auto"
          placeholder="Services, lessons, labs, answers"
          className="control min-h-12 pl-10"
          value={text}
          onChange={(event) => search(event.target.value)}
          onKeyDown={onKeyDown}
        />
      </div>
      {!index && isFetching && <LoadingState label="Loading the search index" />}
      {!index && !isFetching && (
        <FailedState title="The search index could not be loaded" onRetry={retry} />
      )}
      {index && !findings && <SearchStart onSearch={search} />}
      {findings && hits.length === 0 && <NothingFound text={text} onLeave={leave} />}
      <div
        id={listId}
        role="listbox"
        aria-label="Results"
        hidden={hits.length === 0}
        className="-mx-3 mt-3 max-h-[max(52dvh,9rem)] overflow-y-auto"
      >
        {hits.map((hit, at) => (
          <SearchResult
            key={`${text} ${hit.id}`}
            id={`${listId}-${hit.id}`}
            hit={hit}
            isActive={hit === active}
            onPoint={() => setActiveAt(at)}
            onChoose={leave}
          />
        ))}
      </div>
      <SearchFooter findings={findings} />
    </Dialog>
  );
}
