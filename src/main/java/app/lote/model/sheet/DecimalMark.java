package app.lote.model.sheet;

import app.lote.support.Keyed;

/** The character between a number's whole part and its fraction. */
public enum DecimalMark implements Keyed {
    COMMA,
    POINT
}
