import { useId, useState, type ReactNode } from 'react';

interface TextFieldProps {
  label: string;
  value: string;
  placeholder: string;
  /** Choosing one commits it at once. */
  suggestions?: string[];
  /** Called on Enter or on leaving the field. It returns what is wrong with the text, if anything. */
  commit(typed: string): string | void;
}

export function TextField({ label, value, placeholder, suggestions, commit }: TextFieldProps): ReactNode {
  const id = useId();
  const [draft, setDraft] = useState<{ typed: string; problem?: string } | null>(null);
  const finish = (typed = draft?.typed): void => {
    if (typed === undefined) return;
    const problem = commit(typed);
    setDraft(problem ? { typed, problem } : null);
  };
  return (
    <>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="field"
        value={draft?.typed ?? value}
        placeholder={placeholder}
        aria-invalid={Boolean(draft?.problem)}
        list={suggestions && `${id}-list`}
        spellCheck={false}
        onChange={({ target: { value: typed } }) =>
          suggestions?.includes(typed) ? finish(typed) : setDraft({ typed })
        }
        onBlur={() => finish()}
        onKeyDown={({ key }) => key === 'Enter' && finish()}
      />
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((option) => (
            <option key={option} value={option} />
          ))}
        </datalist>
      )}
      {draft?.problem && <p role="alert">{draft.problem}</p>}
    </>
  );
}
