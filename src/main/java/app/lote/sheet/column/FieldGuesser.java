package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.sheet.layout.Header;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.layout.Spellings.Role;
import app.lote.sheet.layout.Spellings.Strength;
import app.lote.sheet.row.ExtraColumns;
import app.lote.sheet.value.HeaderKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the columns of the fields that the user has left open: by the headers, and where these do not tell by the first cells. */
final class FieldGuesser {
    private final Header header;
    private final @Nullable TableProfile cells;
    private final Set<Integer> hidden;
    private final TermColumns terms;
    private final List<Spellings.@Nullable Fit> fits = new ArrayList<>();
    private ColumnMap map;

    FieldGuesser(
            Header header, @Nullable TableProfile cells, Set<Integer> hidden, TermColumns terms, ColumnMap answers) {
        this.header = header;
        this.cells = cells == null || cells.rows() == 0 || ColumnGuess.isWrittenByLote(header.names()) ? null : cells;
        this.hidden = hidden;
        this.terms = terms;
        this.map = answers;
        for (String spelling : header.spellings()) {
            fits.add(Spellings.fit(spelling));
        }
    }

    /** The answers, with a column for each other field that has one. */
    ColumnMap guessAllBut(Set<Field> answered) {
        for (Field field : Field.ALL) {
            int column = answered.contains(field) ? -1 : bestFor(field);
            if (column >= 0) {
                map = map.with(field, column);
            }
        }
        return map;
    }

    private int bestFor(Field field) {
        int column = bySpelling(field, Strength.USUAL, Strength.LOOSE, Strength.RARE);
        return switch (field) {
            case SKU -> column >= 0 ? column : codeByCells();
            case NAME -> bestName(column);
            case DESCRIPTION -> column >= 0 ? column : bySpelling(Field.NAME, Strength.NAME_OR_DESCRIPTION);
            case BARCODE -> column >= 0 ? column : barcodeAmongCode();
            default -> column;
        };
    }

    /** The first column of the best strength. A filled one goes before an empty one of the same strength. */
    private int bySpelling(Field field, Strength... strengths) {
        for (Strength strength : strengths) {
            int empty = -1;
            for (int column = 0; column < fits.size(); column++) {
                if (fits(column, field, strength)
                        && isFree(column)
                        && !(field == Field.STOCK && isOrderQuantity(column))
                        && (strength != Strength.RARE || cellsFit(field, column))) {
                    if (cells == null || !cells.of(column).isEmpty()) {
                        return column;
                    }
                    empty = empty < 0 ? column : empty;
                }
            }
            if (empty >= 0) {
                return empty;
            }
        }
        return -1;
    }

    /**
     * An order form leaves its quantities for the customer to fill in, beside a total for each line or the real stock. Only
     * their sum may stand there.
     */
    private boolean isOrderQuantity(int column) {
        List<String> spellings = header.spellings();
        if (cells == null || Spellings.Word.STOCK.isIn(spellings.get(column))) {
            return false;
        }
        TableProfile all = cells;
        ColumnProfile profile = all.of(column);
        boolean blank = profile.isEmpty() || (!profile.hasAnAmount() && profile.filled() == 1 && all.rows() > 2);
        return blank
                && IntStream.range(0, spellings.size())
                        .anyMatch(other -> other != column
                                && (Spellings.Word.TOTAL.isIn(spellings.get(other))
                                        || (Spellings.names(Field.STOCK, spellings.get(other))
                                                && !all.of(other).isEmpty())));
    }

    private Spellings.@Nullable Fit fitOf(int column) {
        return column < fits.size() ? fits.get(column) : null;
    }

    private boolean fits(int column, Field field, Strength strength) {
        Spellings.Fit fit = fitOf(column);
        return fit != null && fit.field() == field && fit.strength() == strength;
    }

    private boolean isFree(int column) {
        return ColumnGuess.isUnused(column, map, terms) && !hidden.contains(column);
    }

    private boolean cellsFit(Field field, int column) {
        return cells == null
                || cells.of(column).isEmpty()
                || suits(field, header.spellings().get(column), cells.of(column));
    }

    /** Whether the values could be that field's. Under "Item #", 1, 2, 3 only number the lines. */
    static boolean suits(Field field, String header, ColumnProfile profile) {
        return switch (field) {
            case SKU -> !(profile.numbersLines() && HeaderKey.of(header).contains("item"));
            case PRICE -> profile.hasAnAmount() || !profile.holdsWords();
            case STOCK -> profile.holdsCounts();
            case BARCODE -> profile.holdsBarcodes();
            default -> !profile.holdsOnlyNumbers();
        };
    }

    /** A bare "id" of digits is more likely a database's own number than a code that the shop uses. */
    private int codeByCells() {
        List<String> spellings = header.spellings();
        int id = Role.ID.indexIn(spellings);
        if (id >= 0 && isFree(id) && Role.FEED.indexIn(spellings) >= 0) {
            return id;
        }
        int found = -1;
        for (int column = 0; cells != null && column < spellings.size(); column++) {
            ColumnProfile profile = cells.of(column);
            boolean may =
                    column == id ? !profile.holdsOnlyNumbers() : Role.CODE_BY_CELLS.matches(spellings.get(column));
            if (may && isFree(column) && profile.holdsCodes() && profile.isDistinct()) {
                if (found >= 0) {
                    return -1;
                }
                found = column;
            }
        }
        return found;
    }

    private int bestName(int spelled) {
        if (spelled >= 0) {
            return spelled;
        }
        int column = bySpelling(Field.NAME, Strength.NAME_OR_DESCRIPTION);
        int lastResort = bySpelling(Field.NAME, Strength.LAST_RESORT);
        if (column >= 0 || cells == null) {
            return column >= 0 ? column : lastResort;
        }
        if (lastResort >= 0 && cells.of(lastResort).holdsWords()) {
            return lastResort;
        }
        int code = nameAmongCode(cells);
        column = code >= 0 && cells.of(code).holdsPhrases() ? code : nameByCells(cells);
        if (column >= 0) {
            return column;
        }
        return lastResort >= 0 && !cells.of(lastResort).numbersLines() ? lastResort : code;
    }

    /** Failing a listed header, the only one that has a word for a name in it, such as "Descripción original". */
    private int nameByCells(TableProfile profile) {
        List<Integer> worded = new ArrayList<>();
        for (int column = 0; column < fits.size(); column++) {
            String spelling = header.spellings().get(column);
            if (isFree(column) && profile.of(column).holdsWords()) {
                if (Role.NAME_BY_CELLS.matches(spelling)) {
                    return column;
                }
                boolean plain = fits.get(column) == null
                        && !spelling.startsWith(ExtraColumns.PREFIX)
                        && !Spellings.Word.SUBJECT.isIn(spelling);
                if (plain
                        && Spellings.Word.NAME.isIn(spelling)
                        && profile.of(column).isVaried()) {
                    worded.add(column);
                }
            }
        }
        return worded.size() == 1 ? worded.get(0) : -1;
    }

    /** Names that the user takes as product codes are still names. */
    private int nameAmongCode(TableProfile profile) {
        for (int column : map.code()) {
            Spellings.Fit fit = fitOf(column);
            String spelling = column < fits.size() ? header.spellings().get(column) : "";
            boolean named = (fit != null && fit.field() == Field.NAME) || Role.NAME_BY_CELLS.matches(spelling);
            if ((named || (spelling.isEmpty() && profile.of(column).holdsPhrases()))
                    && profile.of(column).holdsWords()) {
                return column;
            }
        }
        return -1;
    }

    /** Barcodes that the user takes as product codes are still barcodes. */
    private int barcodeAmongCode() {
        for (int column : map.code()) {
            Spellings.Fit fit = fitOf(column);
            if (fit != null && fit.field() == Field.BARCODE) {
                return column;
            }
        }
        return -1;
    }
}
