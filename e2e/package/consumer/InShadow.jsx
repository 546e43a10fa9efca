import { useState } from 'react';
import { createPortal } from 'react-dom';
import { StyleSheetManager } from 'styled-components';

export function InShadow({ children }) {
  const [target, setTarget] = useState();
  function attach(host) {
    if (host && !host.shadowRoot)
      setTarget(host.attachShadow({ mode: 'open' }).appendChild(document.createElement('div')));
  }
  return (
    <div ref={attach}>
      {target && createPortal(<StyleSheetManager target={target}>{children}</StyleSheetManager>, target)}
    </div>
  );
}
