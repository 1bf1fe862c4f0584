/**
 * The registers, by the name of the order that keeps them, which is a proper name in any language. The order of the
 * technical professions (TSRM PSTRP) keeps one for each, and numbers each from 1.
 */
export const ORDER_NAMES = {
  physiotherapists: 'Ordine dei Fisioterapisti',
  psychologists: 'Ordine degli Psicologi',
  nurses: 'Ordine delle Professioni Infermieristiche',
  biologists: 'Ordine dei Biologi',
  doctors: 'Ordine dei Medici Chirurghi e Odontoiatri',
  midwives: 'Ordine della Professione di Ostetrica',
  dietitians: 'Ordine TSRM PSTRP, albo dei Dietisti',
  podiatrists: 'Ordine TSRM PSTRP, albo dei Podologi',
  speechTherapists: 'Ordine TSRM PSTRP, albo dei Logopedisti',
  osteopaths: 'Ordine TSRM PSTRP, Osteopati',
  otherTechnical: 'Ordine TSRM PSTRP, altro albo o elenco speciale',
} as const;

export type Order = keyof typeof ORDER_NAMES;
export const ORDERS = Object.keys(ORDER_NAMES) as Order[];

/** Where a professional is entered. */
export interface Registration {
  order: Order;
  /** The order's province or region. */
  area: string;
  number: string;
}
