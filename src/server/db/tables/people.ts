export interface PeopleTables {
  /** Somebody whom a customer books for. One who is removed stays, to name their past bookings. */
  relatives: {
    id: string;
    userId: string;
    firstName: string;
    lastName: string;
    deletedAt: Date | null;
  };
  /** A relative's record with one professional. Two parents may each book for the same child. */
  relativeClients: {
    relativeId: string;
    professionalId: string;
    clientId: string;
  };
  /** The professional says that these are two people. The lower id comes first. */
  distinctClients: {
    clientId: string;
    otherId: string;
  };
}
