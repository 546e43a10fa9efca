import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { rich } from '../../../languages/current.js';
import { Alarm, Card } from '../../../ui/controls.js';

/** A command, which is kept on one line if it fits. */
const Command = styled.code`
  display: inline-block;
`;

const ONLY_THIS_MACHINE = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** If no other device can open the site's address, says so, and what to do about it. */
export function LoopbackWarning(): ReactNode {
  return (
    ONLY_THIS_MACHINE.test(location.hostname) && (
      <Card>
        <p>
          {rich(
            '<alarm>This link works only on this computer.</alarm> For a friend on your network, start the game with {command} or {otherCommand}, and invite them from the address that it prints for a phone.',
            {
              alarm: (text) => <Alarm>{text}</Alarm>,
              command: <Command dir="ltr">npm start -- --host 0.0.0.0</Command>,
              otherCommand: <Command dir="ltr">battleships serve --host 0.0.0.0</Command>,
            },
          )}
        </p>
      </Card>
    )
  );
}
