const list = (text: string): string[] => text.split(/,\s*/);

export const FEMALE_NAMES: string[] =
  list(`Francesca, Chiara, Sara, Martina, Valentina, Alessia, Elena, Silvia, Federica, Elisa,
  Laura, Ilaria, Giorgia, Marta, Anna, Roberta, Paola, Claudia, Serena, Beatrice, Irene, Camilla, Alice, Noemi, Caterina,
  Monica, Simona, Arianna, Ioana, Amina`);

export const MALE_NAMES: string[] =
  list(`Andrea, Luca, Matteo, Alessandro, Davide, Simone, Federico, Lorenzo, Stefano, Francesco,
  Riccardo, Paolo, Giovanni, Nicola, Daniele, Fabio, Tommaso, Gabriele, Michele, Enrico, Salvatore, Pietro, Emanuele, Omar`);

export const SURNAMES: string[] =
  list(`Russo, Esposito, Romano, Colombo, Ricci, Marino, Greco, Bruno, Gallo, De Luca, Mancini,
  Costa, Giordano, Rizzo, Lombardi, Moretti, Barbieri, Fontana, Santoro, Mariani, Rinaldi, Caruso, Ferrara, Galli, Martini,
  Leone, Longo, Gentile, Martinelli, Vitale, Serra, Coppola, De Santis, D'Angelo, Marchetti, Parisi, Villa, Fabbri, Bianco,
  Marini, Grasso, Valentini, Messina, Sala, Gatti, Pellegrini, Palumbo, Sanna, Farina, Rizzi, Monti, Cattaneo, Morelli, Amato,
  Silvestri, Mazza, Testa, Grassi, Carbone, Benedetti, Barone, Caputo, Montanari, Guerra, Bernardi, Fiore, Piras, Brambilla`);

export const INVENTED_NOTICE = 'Profilo dimostrativo: persona, titoli e recensioni sono inventati.';

export const INTRODUCTIONS: ((city: string, years: number) => string)[] = [
  (city, years) => `Lavoro a ${city} da ${years} anni.`,
  (city, years) => `Faccio questo mestiere da ${years} anni, quasi tutti a ${city}.`,
  (city, years) => `Ho ${years} anni di esperienza e ${city} è la mia città.`,
  (city, years) => `Da ${years} anni mi prendo cura di chi vive e lavora a ${city}.`,
];

export const WHERE_I_WORK: Record<'store' | 'home' | 'both', string[]> = {
  store: [
    'Ricevo in uno studio al piano terra, senza barriere.',
    'Lo studio è a pochi passi dai mezzi pubblici.',
    'Ricevo solo su appuntamento, così non si aspetta mai.',
  ],
  home: ["Lavoro solo a domicilio e porto io tutto l'occorrente.", 'Vengo io da te: basta un angolo tranquillo.'],
  both: [
    'Ricevo in studio e, se preferisci, vengo a casa tua.',
    'Puoi scegliere tra studio e domicilio, come ti è più comodo.',
  ],
};

/** No word here depends on the gender of the writer or of the professional. */
export const REVIEW_WORDS = {
  openings: [
    'Esperienza ottima.',
    'Puntualità e grande professionalità.',
    'Competenza e gentilezza rare.',
    'Tutto perfetto.',
    'Ho prenotato su consiglio di una collega e ho fatto bene.',
    'Una persona seria e preparata.',
    'Mette subito a proprio agio.',
    'Bravura e simpatia insieme.',
    'Che bella scoperta!',
    'Appuntamento trovato in due giorni.',
  ],
  closings: [
    'Consigliatissimo.',
    'Prenoterò di nuovo.',
    'Grazie di cuore!',
    'Ho già passato il nome a due amici.',
    'Vale ogni euro.',
    'Cinque stelle meritate.',
    'Non cambio più.',
  ],
  reservations: [
    'Peccato solo per i dieci minuti di ritardo.',
    "Prezzo un po' alto, ma giustificato.",
    'Avrei voluto qualche minuto in più.',
    'Non è facile trovare posto la sera.',
    'Nel complesso bene.',
  ],
  lukewarm: [
    'Nella media: tutto corretto, ma mi aspettavo qualcosa in più.',
    "Professionalità indiscussa, però l'appuntamento è stato un po' sbrigativo.",
    'Bene il lavoro, meno la puntualità: venti minuti di attesa.',
    'Poche spiegazioni. Vedremo la prossima volta.',
  ],
  poor: [
    "Mezz'ora di ritardo senza avvisare e appuntamento accorciato.",
    'Non ci siamo capiti: non era quello che cercavo.',
  ],
  thanks: [
    (name: string): string => `Grazie ${name}, è stato un piacere. A presto!`,
    (name: string): string => `Grazie mille per queste parole, ${name}.`,
    (name: string): string => `Mi fa davvero piacere, ${name}. Per qualsiasi dubbio sono qui.`,
    (name: string): string => `Grazie della fiducia, ${name}!`,
  ],
  apologies: [
    (name: string): string => `Mi dispiace, ${name}. Grazie per avermelo detto: ne terrò conto.`,
    (name: string): string => `Hai ragione, ${name}, quel giorno potevo fare meglio. Spero di poter rimediare.`,
  ],
};
