package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Doubt;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.layout.Spellings.Role;
import app.lote.sheet.layout.Spellings.Word;
import app.lote.sheet.row.Columns;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/** What could serve as the product code: a column of codes, the barcode, a handle with its options, or the name. */
public final class CodeCandidates {

    private static final int MOST = 6;
    private static final int MOST_JOINED = 4;

    private final ColumnGuess guess;
    private final TableProfile cells;
    private final int own;
    private final int name;

    public CodeCandidates(ColumnGuess guess, TableProfile cells) {
        this.guess = guess;
        this.cells = cells;
        own = guess.map().of(Field.SKU);
        name = guess.map().of(Field.NAME);
    }

    /**
     * The likeliest first, and those that are mostly empty last. What repeats from row to row comes with the columns
     * that tell those rows apart.
     */
    public List<Doubt.Candidate> all() {
        Set<Integer> columns = new LinkedHashSet<>();
        addWhere(columns, column -> guess.fits(column, Field.SKU));
        addWhere(columns, column -> Role.HANDLE.matches(guess.spelling(column)));
        addWhere(columns, column -> isNamedLikeCode(column) && !cells.of(column).numbersLines());
        addWhere(
                columns,
                column -> guess.fits(column, Field.BARCODE) || cells.of(column).holdsBarcodes());
        addWhere(columns, this::looksLikeCodes);
        addWhere(columns, column -> column == name || (name < 0 && looksLikeNames(column)));
        addWhere(
                columns,
                column -> guess.isSpare(column)
                        && Word.CODE.isIn(guess.spelling(column))
                        && !Spellings.namesMoney(guess.spelling(column)));
        return columns.stream()
                .sorted(Comparator.comparing(column -> cells.of(column).filled() * 2 <= cells.rows()))
                .limit(MOST)
                .map(this::toldApart)
                .toList();
    }

    private void addWhere(Set<Integer> columns, IntPredicate test) {
        for (int column = 0; column < cells.width(); column++) {
            if (column != own
                    && !cells.of(column).isEmpty()
                    && !guess.map().ignored().contains(column)
                    && test.test(column)) {
                columns.add(column);
            }
        }
    }

    private boolean isNamedLikeCode(int column) {
        String header = guess.spelling(column);
        ColumnProfile profile = cells.of(column);
        return guess.isSpare(column)
                && Word.CODE.isIn(header)
                && !Spellings.namesMoney(header)
                && !profile.holdsPhrases()
                && (profile.isVaried() || Role.CODE_BY_CELLS.matches(header));
    }

    private boolean looksLikeCodes(int column) {
        ColumnProfile profile = cells.of(column);
        boolean numbers = profile.holdsOnlyNumbers() && column > 0;
        return guess.isSpare(column)
                && profile.holdsCodes()
                && profile.isDistinct()
                && !numbers
                && !Word.NO_MONEY.isIn(guess.spelling(column));
    }

    private boolean looksLikeNames(int column) {
        return guess.isSpare(column)
                && cells.of(column).holdsWords()
                && cells.of(column).isVaried();
    }

    /** Where some rows have a code of their own, a handle or a name stands in only for the others. */
    private Doubt.Candidate toldApart(int column) {
        List<Integer> joined = new ArrayList<>(List.of(column));
        int different = codesOf(joined).size();
        for (int other = 0; other < cells.width() && joined.size() < MOST_JOINED; other++) {
            String header = guess.spelling(other);
            boolean option = Role.OPTION.matches(header);
            if (other != column
                    && guess.isSpare(other)
                    && (option || Word.VARIANT.isIn(header))
                    && !cells.of(other).isEmpty()) {
                joined.add(other);
                int more = codesOf(joined).size();
                if (more > different || (option && Role.HANDLE.matches(guess.spelling(column)))) {
                    different = more;
                } else {
                    joined.remove(joined.size() - 1);
                }
            }
        }
        String sample = joined.size() == 1
                ? cells.of(column).sample()
                : NameList.sample(codesOf(joined).stream().findFirst().orElse(""));
        boolean standsIn = own >= 0 && !cells.of(own).isEmpty();
        return standsIn
                ? new Doubt.Candidate(List.of(own), joined, sample, false)
                : new Doubt.Candidate(joined, List.of(), sample, false);
    }

    private Set<String> codesOf(List<Integer> columns) {
        Set<String> codes = new LinkedHashSet<>();
        for (RawRow row : cells.firstRows()) {
            if (!row.at(columns.get(0)).isBlank()) {
                codes.add(Columns.joined(row, columns).value());
            }
        }
        return codes;
    }
}
