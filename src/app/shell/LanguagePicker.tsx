import { useState, type ReactElement } from 'react';
import { t, useLanguage } from '../../languages/current.js';
import { LANGUAGE_TAGS, LANGUAGES, type LanguageTag } from '../../languages/languages.js';
import { Alarm } from '../../ui/controls.js';
import { Field } from '../controls/controls.js';
import { changeSettings } from '../storage/settings.js';
import { changeLanguage } from './language.js';

/** Chooses the site's language, on this device. */
export function LanguagePicker(): ReactElement {
  const { tag } = useLanguage();
  const [choice, setChoice] = useState<{ language: LanguageTag; hasFailed: boolean }>();
  const hasFailed = !!choice?.hasFailed;

  async function choose(language: LanguageTag): Promise<void> {
    setChoice({ language, hasFailed: false });
    if (await changeLanguage(language)) changeSettings({ language });
    else setChoice((latest) => (latest?.language === language ? { language, hasFailed: true } : latest));
  }

  return (
    <>
      <Field>
        {t('Language')}
        <select
          value={hasFailed ? tag : (choice?.language ?? tag)}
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
