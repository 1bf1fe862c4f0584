export interface CaseTables {
  cases: {
    id: string;
    kind: string;
    professionalId: string;
    /** While it is open, a case holds back this reservation's money. */
    reservationId: string | null;
    createdAt: Date;
    closedAt: Date | null;
  };
}
