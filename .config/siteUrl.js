/** The address of the site's folder, from SITE_URL, with a slash at its end. It is empty if that is not set. */
export function siteUrl(given = process.env.SITE_URL) {
  if (!given) return '';
  if (!/^https?:\/\//i.test(given) || !URL.canParse(given))
    throw new Error(
      `SITE_URL must be a whole address, such as https://example.org/battleships/, not "${given}".`,
    );
  const { origin, pathname } = new URL(given);
  return origin + pathname.replace(/\/(index\.html)?$/, '') + '/';
}
