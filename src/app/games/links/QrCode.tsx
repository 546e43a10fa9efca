import { useMemo, type ReactElement } from 'react';
import { encode as encodeQr } from 'uqr';

/** Text as a QR code. It is dark on light by night too, as cameras expect. */
export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { data, size } = useMemo(() => encodeQr(text, { border: 3 }), [text]);
  const squares = data.flatMap((line, y) => line.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      width={170}
      height={170}
      shapeRendering="crispEdges"
      style={{ flex: 'none', forcedColorAdjust: 'none' }}
    >
      <path d={`M0 0h${size}v${size}H0z`} fill="#fff" />
      <path d={squares.join('')} fill="#14293d" />
    </svg>
  );
}
