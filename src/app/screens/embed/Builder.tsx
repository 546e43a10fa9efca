import type { Grade } from 'battleships/puzzle';
import { BattleshipsGame, BattleshipsPuzzle } from 'battleships/widgets';
import { useDeferredValue, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { hashText, RULES_NAMES, type RulesName } from '../../../domain/internal.js';
import { GRADES } from '../../../puzzle/internal.js';
import { Copy } from '../../features/sharing/Copy.js';
import { OPPONENT_IDS } from '../../model/cast.js';
import { frameSnippet, scriptSnippet, type Embedding } from '../../model/snippets.js';
import { capitalised } from '../../model/words.js';
import { Choices } from '../../ui/Choices.js';
import { Caption, Field, Note, Row, Stack } from '../../ui/controls.js';
import { COMPACT } from '../../ui/media.js';
import { Switch } from '../../ui/Switch.js';
import { ColourChoice, previewStyle, type Colours } from './ColourChoice.js';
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

const WIDGETS = [
  { value: 'game', label: 'A game' },
  { value: 'puzzle', label: 'A puzzle' },
] as const;
const SOURCES = [
  { value: 'new', label: 'New' },
  { value: 'daily', label: 'Today’s' },
  { value: 'text', label: 'My own' },
] as const;
const SIZES = Array.from({ length: 11 }, (_, i) => String(i + 6));

function embeddingOf({
  widget,
  opponent,
  rules,
  source,
  size,
  grade,
  text,
  resumes,
  colours,
}: Options): Embedding {
  const puzzle = widget === 'puzzle' && source === 'text' ? text : undefined;
  const terms =
    widget === 'game'
      ? { opponent, rules }
      : { new: { size, grade }, daily: { daily: '' }, text: {} }[source];
  // Each choice has its own key, so that two widgets on one site keep their play apart.
  const key = `battleships-${widget}-${Math.abs(hashText(JSON.stringify([terms, puzzle]))).toString(36)}`;
  return { widget, attributes: { ...terms, 'storage-key': resumes ? key : undefined }, puzzle, colours };
}

function Preview({ options }: { options: Options }): ReactElement {
  const { widget, opponent, rules, source, size, grade, text, colours } = useDeferredValue(options);
  const style = previewStyle(colours);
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
  const embedding = embeddingOf(options);
  const snippet = scriptSnippet(embedding, location.href);

  const select = (name: 'opponent' | 'rules' | 'size' | 'grade', values: readonly string[]): ReactElement => (
    <Field>
      {capitalised(name)}
      <select value={options[name]} onChange={(event) => change({ [name]: event.target.value })}>
        {values.map((value) => (
          <option key={value} value={value}>
            {name === 'size' ? `${value}×${value}` : capitalised(value)}
          </option>
        ))}
      </select>
    </Field>
  );

  return (
    <Layout aria-label="Builder">
      <Stack $gap={10} style={{ gridArea: 'options' }}>
        <Choices
          legend="Show"
          least={120}
          options={WIDGETS}
          value={widget}
          onChange={(widget) => change({ widget })}
        />
        {widget === 'game' ? (
          <Pair>
            {select('opponent', OPPONENT_IDS)}
            {select('rules', RULES_NAMES)}
          </Pair>
        ) : (
          <>
            <Choices
              legend="Which puzzle"
              least={80}
              options={SOURCES}
              value={source}
              onChange={(source) => change({ source })}
            />
            {source === 'new' && (
              <Pair>
                {select('size', SIZES)}
                {select('grade', GRADES)}
              </Pair>
            )}
            {source === 'text' && (
              <Field>
                The puzzle’s text
                <textarea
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
          label="Readers resume where they left off"
          checked={options.resumes}
          onChange={(resumes) => change({ resumes })}
        />
      </Stack>
      <Stack $gap={5} style={{ gridArea: 'preview' }}>
        <Caption>Preview</Caption>
        <Preview options={options} />
      </Stack>
      <Stack $gap={8} style={{ gridArea: 'snippet' }}>
        <Source label="Snippet">{snippet}</Source>
        <Row>
          <Copy
            primary
            label="Copy the snippet"
            title="The snippet"
            note="Paste it into your page’s HTML"
            text={() => snippet}
          />
          <Copy
            label="Copy as an iframe"
            title="The iframe"
            note="Paste it into your page’s HTML"
            text={() => frameSnippet(embedding, location.href)}
          />
        </Row>
        <Note>
          Use the iframe if your blog strips out scripts. Both load from this copy of the site, so your
          readers must be able to reach it.
        </Note>
      </Stack>
    </Layout>
  );
}
