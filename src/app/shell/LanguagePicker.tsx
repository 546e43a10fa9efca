import { useEffect, useRef, useState, type ReactElement } from 'react';
import { LANGUAGE_TAGS, LANGUAGES, t, useLanguage, type LanguageTag } from '../../languages/internal.js';
import { changeLanguage } from '../services/language.js';
import { changeSettings } from '../services/storage/settings.js';
import { Alarm, Field } from '../ui/controls.js';

/** A new language draws the whole site afresh, and the new picker takes the focus back. */
let chosenHere: LanguageTag | undefined;

/** Chooses the site's language, on this device. */
export function LanguagePicker(): ReactElement {
  const { tag } = useLanguage();
  const select = useRef<HTMLSelectElement>(null);
  const [coming, setComing] = useState<LanguageTag>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (chosenHere !== tag) return;
    select.current!.focus();
    return () => void (chosenHere === tag && (chosenHere = undefined));
  }, [tag]);

  async function choose(language: LanguageTag): Promise<void> {
    chosenHere = language;
    setComing(language);
    setFailed(false);
    if (await changeLanguage(language)) changeSettings({ language });
    else if (chosenHere === language) setFailed(true);
  }

  return (
    <>
      <Field>
        {t('Language')}
        <select
          ref={select}
          value={(!hasFailed && coming) || tag}
          onChange={({ target }) => void choose(target.value as LanguageTag)}
        >
          {LANGUAGE_TAGS.map((each) => (
            <option key={each} value={each} lang={each} translate="no">
              {LANGUAGES[each].name}
            </option>
          ))}
        </select>
      </Field>
      {hasFailed && (
        <Alarm role="alert">{t('That language could not be fetched. Try again when you are online.')}</Alarm>
      )}
    </>
  );
}
