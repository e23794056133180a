import { useLanguage } from '../../kit/text/text';

export function useDate(): (date: Date) => string {
  const language = useLanguage();
  return (date) =>
    date.getTime() ? date.toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }) : '';
}
