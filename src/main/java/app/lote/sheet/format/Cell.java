package app.lote.sheet.format;

import app.lote.sheet.value.CellWords;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.NumberText;
import app.lote.sheet.value.Numeral;
import app.lote.sheet.value.TextGuard;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What one cell holds, whatever the format.
 *
 * @param text clean; for a number, all its digits with the zeros that its format shows
 * @param number only for {@link Kind#NUMBER}
 * @param currency the one that a number's format shows
 */
public record Cell(
        Kind kind,
        String text,
        @Nullable BigDecimal number,
        @Nullable String currency) {
    public enum Kind {
        TEXT,
        NUMBER,
        DATE,
        ERROR,
        /** A formula whose result was not saved with it. */
        UNSAVED
    }

    public static final Cell BLANK = new Cell(Kind.TEXT, "", null, null);
    public static final Cell UNSAVED = new Cell(Kind.UNSAVED, "#UNSAVED!", null, null);

    /** An error keeps its meaning when a workbook is saved as text. */
    public static Cell of(String raw) {
        String text = CleanText.of(raw);
        if (text.isEmpty()) {
            return BLANK;
        }
        if (text.equals(UNSAVED.text)) {
            return UNSAVED;
        }
        boolean error = text.charAt(0) == '#' && CellWords.isError(text);
        return new Cell(error ? Kind.ERROR : Kind.TEXT, text, null, null);
    }

    public static Cell error(String text) {
        return new Cell(Kind.ERROR, text.isBlank() ? "#VALUE!" : CleanText.of(text), null, null);
    }

    public static Cell date(String text) {
        return new Cell(Kind.DATE, CleanText.of(text), null, null);
    }

    /** From XML's spelling, {@code 2025-03-09T00:00:00}. */
    public static Cell isoDate(String stored) {
        return date(stored.replaceFirst("T00:00:00[.0]*Z?$", "").replace('T', ' '));
    }

    public static Cell truth(boolean value) {
        return of(value ? "TRUE" : "FALSE");
    }

    public boolean isBlank() {
        return text.isEmpty();
    }

    /** Whether it says "nothing" in a column of numbers. */
    public boolean isBlankAsNumber() {
        return isBlank() || (text.length() <= 4 && CellWords.isPlaceholder(value()));
    }

    public boolean isBroken() {
        return kind == Kind.ERROR || kind == Kind.UNSAVED;
    }

    /** The text as it was meant, without a guarding apostrophe. */
    public String value() {
        return TextGuard.remove(text);
    }

    public @Nullable Numeral numeral() {
        if (number != null) {
            return Numeral.exact(number, currency);
        }
        return kind == Kind.TEXT ? NumberText.parse(value()) : null;
    }
}
