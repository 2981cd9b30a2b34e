package app.lote.model;

/** What parts a number's whole from its fraction. */
public enum DecimalMark implements Keyed {
    COMMA,
    POINT
}
