package app.lote.model.sheet;

import app.lote.support.Keyed;

/** What parts a number's whole from its fraction. */
public enum DecimalMark implements Keyed {
    COMMA,
    POINT
}
