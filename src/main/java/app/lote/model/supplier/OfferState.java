package app.lote.model.supplier;

import app.lote.support.Keyed;

/** Where an offer stands with the catalog. Each offer is in exactly one of these. */
public enum OfferState implements Keyed {
    TIED,
    UNMATCHED,
    IGNORED,
    WITHDRAWN
}
