import { MOST_CHARGES } from '../../domain/rules/weapons.js';
import { t } from '../../languages/current.js';
import { Caption } from '../controls.js';
import { chargeWords } from './weaponWords.js';
import { memo, type NamedExoticComponent, type ReactElement } from 'react';
import { styled } from 'styled-components';

const Diamonds = styled.svg`
  flex: none;
  height: var(--pip, 10px);
  stroke: var(--brass);
  fill: var(--brass);

  @media (prefers-reduced-motion: no-preference) {
    path {
      transition: fill-opacity 400ms;
    }
  }
`;

type PipsProps = { count: number; held: number };

/** A row of so many diamonds, of which the first are filled: one for each charge held. */
export const Pips: NamedExoticComponent<PipsProps> = memo(function Pips({ count, held }: PipsProps) {
  return (
    <Diamonds viewBox={`0 0 ${count * 10} 10`} aria-hidden="true" style={{ aspectRatio: count }}>
      {Array.from({ length: count }, (_, i) => (
        <path key={i} d={`M${i * 10 + 5} 1l3.8 4-3.8 4-3.8-4z`} fillOpacity={i < held ? 1 : 0} />
      ))}
    </Diamonds>
  );
});

const Line = styled(Caption)`
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;

  & > span {
    display: flex;
    align-items: center;
    gap: 5px;
  }
`;

function Held({ label, name, count }: { label?: string; name: string; count: number }): ReactElement {
  return (
    <span role="img" aria-label={name} title={name}>
      {label}
      <Pips count={MOST_CHARGES} held={count} />
    </span>
  );
}

/** Both sides' charges, or one side's alone. */
export function Charges({ me, enemy }: { me: number; enemy?: number }): ReactElement {
  return (
    <Line>
      {enemy === undefined ? (
        <Held name={chargeWords(me)} count={me} />
      ) : (
        <>
          <Held
            label={t('You // the player, as a label')}
            name={t('You: {report} // as in: You: C7 Miss', { report: chargeWords(me) })}
            count={me}
          />
          <Held
            label={t('They // the opponent, as a label')}
            name={t('They: {report} // the opponent, as in: They: C7 Miss', { report: chargeWords(enemy) })}
            count={enemy}
          />
        </>
      )}
    </Line>
  );
}
