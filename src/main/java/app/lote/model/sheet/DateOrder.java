package app.lote.model.sheet;

import app.lote.support.Keyed;

/** How a date such as 03/04/2025 is read. */
public enum DateOrder implements Keyed {
    DMY,
    MDY
}
