import type { Grade } from 'battleships/puzzle';
import { BattleshipsGame, BattleshipsPuzzle } from 'battleships/widgets';
import { useDeferredValue, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { RULES_NAMES, type RulesName } from '../../domain/rules/ruleSets.js';
import { t } from '../../languages/current.js';
import { GRADES } from '../../puzzle/puzzle.js';
import { Caption, Note, Row, Stack } from '../../ui/controls.js';
import { GRADE_TITLES } from '../../ui/puzzle/describeAppraisal.js';
import { RULES_TITLES } from '../../ui/titles.js';
import { Choices } from '../controls/Choices.js';
import { Field } from '../controls/controls.js';
import { COMPACT } from '../controls/media.js';
import { Switch } from '../controls/Switch.js';
import { OPPONENT_IDS } from '../../ai/roster.js';
import { OPPONENTS } from '../games/characters/cast.js';
import { Copy } from '../games/links/Copy.js';
import { randomHex } from '../support/randomHex.js';
import { ColourChoice, previewStyle } from './ColourChoice.js';
import { readableColours, type Colours } from './readableColours.js';
import { frameSnippet, scriptSnippet, type Embedding } from './snippets.js';
import { Source } from './Source.js';

const FIRST_OPTIONS = {
  widget: 'game' as Embedding['widget'],
  opponent: 'lieutenant',
  rules: 'classic' as RulesName,
  source: 'new' as 'new' | 'daily' | 'text',
  size: '8',
  grade: 'easy' as Grade,
  text: 'rows 3 1 1 1\ncols 1 2 1 0 2\nfleet 3 2 1\ngiven A1 left, B4 single',
  resumes: true,
  colours: {} as Colours,
};
type Options = typeof FIRST_OPTIONS;

const SIZES = Array.from({ length: 11 }, (_, i) => String(i + 6));

const newId = (): string => randomHex(5);

function embeddingOf(
  { widget, opponent, rules, source, size, grade, text, resumes, colours }: Options,
  id: string,
): Embedding {
  const puzzle = widget === 'puzzle' && source === 'text' ? text : undefined;
  const terms =
    widget === 'game'
      ? { opponent, rules }
      : { new: { size, grade }, daily: { daily: '' }, text: {} }[source];
  const attributes = { ...terms, 'storage-key': resumes ? `battleships-${widget}-${id}` : undefined };
  return { widget, attributes, puzzle, colours: readableColours(colours) };
}

function Preview({ options }: { options: Options }): ReactElement {
  const { widget, opponent, rules, source, size, grade, text, colours } = useDeferredValue(options);
  const style = previewStyle(readableColours(colours));
  if (widget === 'game') return <BattleshipsGame opponent={opponent} rules={rules} style={style} />;
  const choice = { new: { size: Number(size), grade }, daily: { daily: true }, text: { puzzle: text } }[
    source
  ];
  return <BattleshipsPuzzle {...choice} style={style} />;
}

const Layout = styled.section`
  display: grid;
  grid-template: 'options preview' auto 'snippet preview' 1fr / 380px minmax(0, 1fr);
  align-items: start;
  gap: 16px 32px;

  @media ${COMPACT} {
    grid-template: 'options' 'preview' 'snippet' / minmax(0, 1fr);
  }
`;

const Pair = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 12px;
`;

/** Choose a widget, its options and its colours; see it; and copy its snippet. */
export function Builder(): ReactElement {
  const [options, setOptions] = useState(FIRST_OPTIONS);
  const change = (changed: Partial<Options>): void => setOptions({ ...options, ...changed });
  const { widget, source } = options;
  // Each snippet that is copied gets a new storage key, so that two widgets on one site do not share a saved game.
  const [id, setId] = useState(newId);
  const renewId = (): void => setId(newId());
  const embedding = embeddingOf(options, id);

  function take(write: typeof scriptSnippet): string {
    renewId();
    return write(embedding, location.href);
  }

  const select = <Value extends string>(
    name: 'opponent' | 'rules' | 'size' | 'grade',
    label: string,
    values: readonly Value[],
    titleOf: (value: Value) => string,
  ): ReactElement => (
    <Field>
      {label}
      <select value={options[name]} onChange={(event) => change({ [name]: event.target.value })}>
        {values.map((value) => (
          <option key={value} value={value}>
            {titleOf(value)}
          </option>
        ))}
      </select>
    </Field>
  );

  return (
    <Layout aria-label={t('Builder // of a snippet to embed')}>
      <Stack $gap={10} style={{ gridArea: 'options' }}>
        <Choices
          legend={t('Show // verb: which widget to show')}
          least={120}
          options={
            [
              { value: 'game', label: t('A game') },
              { value: 'puzzle', label: t('A puzzle') },
            ] as const
          }
          value={widget}
          onChange={(widget) => change({ widget })}
        />
        {widget === 'game' ? (
          <Pair>
            {select('opponent', t('Opponent'), OPPONENT_IDS, (id) => t(OPPONENTS[id].rank))}
            {select('rules', t('Rules'), RULES_NAMES, (name) => t(RULES_TITLES[name]))}
          </Pair>
        ) : (
          <>
            <Choices
              legend={t('Which puzzle')}
              least={80}
              options={
                [
                  { value: 'new', label: t('New // puzzle') },
                  { value: 'daily', label: t('Today’s // puzzle') },
                  { value: 'text', label: t('My own // puzzle') },
                ] as const
              }
              value={source}
              onChange={(source) => change({ source })}
            />
            {source === 'new' && (
              <Pair>
                {select('size', t('Size'), SIZES, (size) => `${size}×${size}`)}
                {select('grade', t('Grade // how hard a puzzle is'), GRADES, (grade) =>
                  t(GRADE_TITLES[grade]),
                )}
              </Pair>
            )}
            {source === 'text' && (
              <Field>
                {t('The puzzle’s text')}
                <textarea
                  dir="ltr"
                  rows={4}
                  value={options.text}
                  onChange={(event) => change({ text: event.target.value })}
                />
              </Field>
            )}
          </>
        )}
        <ColourChoice colours={options.colours} onChange={(colours) => change({ colours })} />
        <Switch
          label={t('Readers resume where they left off')}
          checked={options.resumes}
          onChange={(resumes) => change({ resumes })}
        />
      </Stack>
      <Stack $gap={5} style={{ gridArea: 'preview' }}>
        <Caption>{t('Preview // noun')}</Caption>
        <Preview options={options} />
      </Stack>
      <Stack $gap={8} style={{ gridArea: 'snippet' }}>
        {/* The browser reads the selection after this event, so the key changes later. */}
        <div onCopy={() => setTimeout(renewId)}>
          <Source label={t('Snippet // of HTML')}>{scriptSnippet(embedding, location.href)}</Source>
        </div>
        <Row>
          <Copy
            primary
            label={t('Copy the snippet')}
            title={t('The snippet')}
            note={t('Paste it into your page’s HTML')}
            text={() => take(scriptSnippet)}
          />
          <Copy
            label={t('Copy as an iframe')}
            title={t('The iframe')}
            note={t('Paste it into your page’s HTML')}
            text={() => take(frameSnippet)}
          />
        </Row>
        <Note>
          {t(
            'Use the iframe if your blog strips out scripts. Both load from this copy of the site, so your readers must be able to reach it.',
          )}
        </Note>
      </Stack>
    </Layout>
  );
}
