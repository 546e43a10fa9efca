import type { Placement } from 'battleships';
import type { ReactElement } from 'react';
import type { Doubt } from '../../ai/adviser/answers.js';
import { shipName, t, useLanguage } from '../../languages/current.js';
import { describePlace } from '../../react/editor/labels.js';
import { Button } from '../../ui/controls.js';
import { Dialog } from '../controls/Dialog.js';

type WreckQuestionProps = { doubt: Doubt; onPlace(place: Placement): void; onClose(): void };

/** Asks where a sunk ship lay, when touching ships leave that in doubt. */
export function WreckQuestion({ doubt: { places }, onPlace, onClose }: WreckQuestionProps): ReactElement {
  const { language } = useLanguage();
  return (
    <Dialog
      title={t('Where did the {ship} lie?', { ship: shipName(places[0]!) })}
      onClose={onClose}
      closeLabel={t('Cancel')}
    >
      <p>
        {t('Ships are touching here. Ask your opponent, or guess: a guess that proves wrong is put right.')}
      </p>
      {places.map((place) => (
        <Button key={language.say(describePlace(place))} onClick={() => onPlace(place)}>
          {language.say(describePlace(place))}
        </Button>
      ))}
    </Dialog>
  );
}
