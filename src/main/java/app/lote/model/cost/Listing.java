package app.lote.model.cost;

/** Whether a supplier lists an offer. A constant's place is part of the stored format. */
public enum Listing {
    /** No list has had it so far. */
    ABSENT,
    LISTED,
    WITHDRAWN
}
