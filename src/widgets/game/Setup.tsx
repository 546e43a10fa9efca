import { useEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { ROSTER } from '../../ai/roster.js';
import { sentences, t } from '../../languages/current.js';
import { FleetEditor } from '../../react/editor/FleetEditor.js';
import { focusBoard, frameLook, frameMeasures } from '../../ui/BoardFrame.js';
import { Alarm, Button, buttonLook, Note, Stack, type ButtonKind } from '../../ui/controls.js';
import { failure, type AsyncResult } from '../../ui/usePromise.js';
import { describeRules } from '../../ui/words.js';
import { WIDE } from '../Panel.js';
import type { FleetSetup } from './openGame.js';

const Layout = styled.div.withConfig({ componentId: 'battleships-setup' })<ButtonKind>`
  display: grid;
  grid-template: 'heading' 'board' 'status' 'tools' 'start' / minmax(0, 1fr);
  gap: 8px 20px;

  @container ${WIDE} {
    grid-template:
      'board heading' auto
      'board tools' auto
      'board status' 1fr
      'board start' auto / minmax(0, 3fr) minmax(0, 2fr);
    row-gap: 14px;
  }

  && > .battleships-placing {
    display: contents;
  }

  [data-part='board'] {
    grid-area: board;
    ${frameLook}
  }

  && [role='status'] {
    grid-area: status;
    min-height: 2.7em;
    color: var(--soft);
    font-size: 14px;
  }

  [data-part='tools'] {
    grid-area: tools;

    & > button {
      ${buttonLook}
      flex: 1;
    }
  }

  && [data-part='ships'] {
    flex-basis: 100%;

    button {
      padding: 0 3px;
      border: 1px solid var(--rule);
      border-radius: 3px;
      background: none;
      cursor: pointer;
    }

    svg {
      height: 10px;
    }
  }
`;

type SetupProps = { game: FleetSetup; takesFocus: boolean; onStart(): Promise<void> };

/** Before a battle: the terms, the fleet to arrange, and Start. */
export function Setup({ game: { board, opponent }, takesFocus, onStart }: SetupProps): ReactElement {
  const { rules } = board.ownerView();
  const layout = useRef<HTMLDivElement>(null);
  useEffect(() => void (takesFocus && focusBoard(layout.current)), [takesFocus]);
  const [isStarting, setStarting] = useState(false);
  const [{ problem }, setFailure] = useState<AsyncResult<never>>({});

  function start(): void {
    if (isStarting) return;
    setStarting(true);
    onStart().catch((error: unknown) => {
      setStarting(false);
      setFailure(failure(error));
    });
  }

  return (
    <Layout ref={layout} style={frameMeasures(rules)}>
      <Stack $gap={2} style={{ gridArea: 'heading' }}>
        <h2>{t('Place your fleet')}</h2>
        <Note>
          {sentences(
            t('Against {opponent}.', { opponent: ROSTER[opponent.name].mention }),
            describeRules(rules),
          )}
        </Note>
      </Stack>
      <FleetEditor board={board} label={t('Your fleet')} className="battleships-placing" />
      <Stack $gap={6} style={{ gridArea: 'start' }}>
        {problem && <Alarm role="alert">{problem}</Alarm>}
        <Button $primary aria-disabled={isStarting} onClick={start}>
          {t('Start')}
        </Button>
      </Stack>
    </Layout>
  );
}
