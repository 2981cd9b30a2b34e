package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.InfoColumn;
import app.lote.model.sheet.ColumnMap;
import app.lote.sheet.layout.Header;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.layout.Spellings.Role;
import app.lote.sheet.layout.Spellings.Strength;
import app.lote.sheet.row.ExtraColumns;
import app.lote.sheet.value.HeaderKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which column feeds which field: as the user says, then as the user said before, then by the headers, and where
 * these leave it open by the first cells.
 */
public final class ColumnGuesser {

    private final Header header;
    private final @Nullable TableProfile cells;
    private final Set<Integer> hidden;
    private final List<Spellings.@Nullable Fit> fits = new ArrayList<>();
    private final Set<Field> answered = EnumSet.noneOf(Field.class);
    private ColumnMap map;
    private TermColumns terms = TermColumns.NONE;

    private ColumnGuesser(Header header, @Nullable TableProfile cells, Set<Integer> hidden) {
        this.header = header;
        this.hidden = hidden;
        this.cells = cells == null || cells.rows() == 0 || ColumnGuess.isWrittenByLote(header.names()) ? null : cells;
        for (String spelling : header.spellings()) {
            fits.add(Spellings.fit(spelling));
        }
        map = new ColumnMap(header.names(), Map.of());
    }

    /** A column's letter may reach up to {@code width}, which in a workbook lies past the header. */
    public static ColumnGuess guess(
            Header header, TableProfile cells, Set<Integer> hidden, int width, ColumnChoices choices) {
        ColumnGuesser guesser = new ColumnGuesser(header, cells, hidden);
        ColumnMap earlier = choices.earlier(header.names());
        ColumnMap choice = choices.given(header, width);
        guesser.terms = choices.givenTerms(header, width, choice);
        guesser.applyAnswer(choice, Set.of());
        guesser.ignore(choice.ignored());
        Set<Field> given = EnumSet.copyOf(guesser.answered);
        boolean remembered = earlier != null && guesser.recall(earlier, choices.replacesIgnored(header.names()));
        guesser.guessTheRest();
        boolean neverAsked = !given.contains(Field.PRICE)
                && earlier != null
                && !earlier.columns().containsKey(Field.PRICE);
        return new ColumnGuess(
                header,
                guesser.mapWithPaddedHeaders(),
                guesser.answered,
                given,
                remembered,
                neverAsked,
                hidden,
                guesser.terms);
    }

    /** As if the user had said nothing. With no cells, by the headers alone. */
    public static ColumnGuess unaided(Header header, @Nullable TableProfile cells) {
        ColumnGuesser guesser = new ColumnGuesser(header, cells, Set.of());
        guesser.ignore(List.of());
        guesser.guessTheRest();
        return new ColumnGuess(header, guesser.map, Set.of(), Set.of(), false, false, Set.of(), TermColumns.NONE);
    }

    private void applyAnswer(ColumnMap answer, Set<Integer> taken) {
        for (Field field : Field.ALL) {
            int column = answer.of(field);
            if (column != ColumnMap.UNDECIDED && answered.add(field) && column >= 0 && !taken.contains(column)) {
                map = field == Field.SKU ? map.withCode(answer.code(), answer.spareCode()) : map.with(field, column);
            }
        }
    }

    /** A column that the user has now given another use no longer has the earlier one. */
    private boolean recall(ColumnMap earlier, boolean newIgnored) {
        Set<Integer> taken = new HashSet<>(map.ignored());
        terms.columns().values().forEach(taken::addAll);

        for (Field field : answered) {
            boolean shared = field == Field.SKU
                    && (map.of(field) == earlier.of(Field.NAME) || map.of(field) == earlier.of(Field.BARCODE));
            if (map.of(field) != earlier.of(field) && !shared) {
                taken.add(map.of(field));
            }
        }
        applyAnswer(earlier, taken);
        if (!newIgnored) {
            ignore(earlier.ignored());
        }
        return !earlier.equals(ColumnMap.undecided(earlier.headers()));
    }

    /** With those that an export has added only to be read. */
    private void ignore(List<Integer> columns) {
        List<Integer> unused = new ArrayList<>(columns);
        for (int column = 0; column < header.names().size(); column++) {
            if (InfoColumn.isHeader(header.names().get(column)) && !unused.contains(column)) {
                unused.add(column);
            }
        }
        unused.removeAll(map.columns().values());
        unused.removeIf(terms::uses);
        map = map.withIgnored(unused);
    }

    private void guessTheRest() {
        for (Field field : Field.ALL) {
            int column = answered.contains(field) ? -1 : bestFor(field);
            if (column >= 0) {
                map = map.with(field, column);
            }
        }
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
        return !map.columns().containsValue(column)
                && !map.joinedCode().contains(column)
                && !map.ignored().contains(column)
                && !terms.uses(column)
                && !hidden.contains(column);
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

    /** The map, with an empty header for each chosen column that lies past the header's last. */
    private ColumnMap mapWithPaddedHeaders() {
        List<Integer> used = new ArrayList<>(map.columns().values());
        used.addAll(map.joinedCode());
        used.addAll(map.spareCode());
        terms.columns().values().forEach(used::addAll);
        used.addAll(terms.moreStock());
        List<String> headers = new ArrayList<>(header.names());
        for (int column : used) {
            headers.addAll(Collections.nCopies(Math.max(0, column + 1 - headers.size()), ""));
        }
        return new ColumnMap(headers, map.columns(), map.joinedCode(), map.spareCode(), map.ignored());
    }
}
