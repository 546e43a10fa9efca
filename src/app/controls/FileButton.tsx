import { useRef, type ReactElement } from 'react';
import { Button } from '../../ui/controls.js';

/** A button that lets the player choose a file. */
export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current!.click()}>{label}</Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          target.value = ''; // so that the same file can be chosen again
        }}
      />
    </>
  );
}
