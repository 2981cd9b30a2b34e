package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Doubt.Candidate;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Table;
import app.lote.model.sheet.TypedChoices;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.value.CleanText;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The questions that one set of headers raises, once all of its rows have been seen. */
public final class ColumnDoubts {

    /** A wrong guess at one of these does harm, so a tie is put to the user. */
    private static final List<Field> VITAL = List.of(Field.SKU, Field.NAME, Field.PRICE, Field.STOCK);

    /** With this many rows that lack a code for each that has one, even the name is worth offering. */
    private static final int NEARLY_EMPTY = 9;

    /**
     * What a pass over the rows has counted.
     *
     * @param uncoded the rows that look like products, and have no code
     * @param digests by column; equal for two that could be rivals, if they agree in every row
     */
    public record Evidence(TableProfile cells, int coded, int uncoded, List<Long> digests) {}

    private final ColumnGuess guess;
    private final Evidence evidence;
    private final TableProfile cells;
    private final Table table;
    private final int index;
    private final MapOptions options;
    private final boolean ownFile;

    /** For the first table with those headers, which has that index in its layout. */
    public ColumnDoubts(ColumnGuess guess, Evidence evidence, Table table, int index) {
        this.guess = guess;
        this.evidence = evidence;
        this.table = table;
        this.index = index;
        cells = evidence.cells();
        options = new MapOptions(guess, cells, index);
        ownFile = ColumnGuess.isWrittenByLote(guess.map().headers());
    }

    /** About the choices that name no column of any table. */
    public static List<Doubt> unmet(ColumnChoices choices, Table first) {
        List<Doubt> doubts = new ArrayList<>();
        for (ColumnChoices.Unmet unmet : choices.unmet()) {
            Field field = unmet.field();
            String choice = CleanText.of(unmet.choice());
            ListTerm term = unmet.term();
            String columns = NameList.columns(first);
            Message message = Message.of("sheet.doubt.unknown-ignored", choice, columns);
            if (field != null) {
                String name = first.terms() == null ? field.key() : TypedChoices.nameInList(field);
                message = Message.of("sheet.doubt.unknown-column", choice, name, columns);
            } else if (term != null) {
                message = Message.of("list.unknown-column", choice, term.key(), columns, term.label());
            }
            doubts.add(new Doubt(Doubt.Kind.UNKNOWN_COLUMN, 0, field, term, List.of(), message));
        }
        return doubts;
    }

    public List<Doubt> questions(PriceUse prices) {
        if (isLeftOut(guess, index)) {
            return List.of();
        }
        List<Doubt> doubts = new ArrayList<>();
        // A supplier's cost and stock have questions of their own.
        for (Field field : table.terms() == null ? VITAL : List.of(Field.SKU, Field.NAME)) {
            Doubt doubt = field == Field.SKU ? aboutCode() : null;
            boolean open = !guess.answered().contains(field) && (field != Field.PRICE || prices != PriceUse.IGNORED);
            if (doubt == null && open) {
                doubt = aboutRivals(field);
            }
            if (doubt == null && field == Field.PRICE && prices == PriceUse.SHEET && mayAskForPrice()) {
                doubt = aboutAmounts();
            }
            if (doubt != null) {
                doubts.add(doubt);
            }
        }
        return doubts;
    }

    /** Whether the user has said that a later table has no codes. */
    static boolean isLeftOut(ColumnGuess guess, int table) {
        return table > 0
                && guess.answered().contains(Field.SKU)
                && guess.map().code().isEmpty();
    }

    /** A remembered column may be empty this time, with the prices in another. */
    private boolean mayAskForPrice() {
        return !guess.answered().contains(Field.PRICE)
                || (!guess.given().contains(Field.PRICE) && guess.map().of(Field.PRICE) >= 0);
    }

    private @Nullable Doubt aboutCode() {
        int own = guess.map().of(Field.SKU);
        boolean mostlyEmpty =
                evidence.uncoded() > evidence.coded() && !guess.answered().contains(Field.SKU) && !ownFile;
        if (own >= 0 && !mostlyEmpty) {
            return null;
        }
        List<Candidate> candidates = new CodeCandidates(guess, cells).all();
        if (own < 0) {
            return new Doubt(Doubt.Kind.NO_SKU, index, Field.SKU, candidates, noCode(candidates));
        }
        List<Candidate> fuller = candidates.stream().filter(this::isMuchFuller).toList();
        if (fuller.isEmpty()) {
            return null;
        }
        Message message = Message.of(
                "sheet.doubt.empty-sku",
                NameList.column(table, own),
                evidence.uncoded(),
                evidence.uncoded() + evidence.coded(),
                offers(fuller),
                options.of(Field.SKU, cells.candidate(own)));
        List<Candidate> all = new ArrayList<>(fuller);
        all.add(cells.candidate(own));
        return new Doubt(Doubt.Kind.NO_SKU, index, Field.SKU, all, message);
    }

    private boolean isMuchFuller(Candidate candidate) {
        int column = candidate.offered().get(0);
        boolean onlyName = column == guess.map().of(Field.NAME);
        return cells.of(column).filled() > evidence.coded() * (onlyName ? NEARLY_EMPTY : 2);
    }

    private Message noCode(List<Candidate> candidates) {
        Message missing = guess.header().row() > 0
                ? Message.of(
                        "sheet.doubt.no-sku", Integer.toString(guess.header().row()), NameList.columns(table))
                : Message.of(
                        "sheet.doubt.no-header",
                        NameList.list(
                                cells.firstRows().isEmpty()
                                        ? List.of()
                                        : cells.firstRows().get(0).values()));
        missing = index == 0 ? missing : Message.of("sheet.doubt.or-leave-out", missing);
        return candidates.isEmpty() ? missing : Message.of("sheet.doubt.sku-offers", missing, offers(candidates));
    }

    /** A line for each candidate, with the option that takes it. The terminal allows no line break in a text argument. */
    private Message offers(List<Candidate> candidates) {
        Message lines = Message.of("core.text", "");
        for (Candidate candidate : candidates) {
            lines = Message.of(
                    "sheet.doubt.offer", lines, NameList.candidate(table, candidate), options.of(Field.SKU, candidate));
        }
        return lines;
    }

    /** A column that is empty, or equal to the chosen one, raises no question: leaving it out loses nothing. */
    private @Nullable Doubt aboutRivals(Field field) {
        int own = guess.map().of(field);
        Spellings.Fit taken = own < 0 ? null : guess.fit(own);
        if (taken == null || taken.field() != field) {
            return null;
        }
        PriceCandidates prices = new PriceCandidates(guess, cells);
        List<Candidate> rivals = new ArrayList<>(List.of(cells.candidate(own)));
        for (int column = 0; column < guess.map().headers().size(); column++) {
            boolean rival =
                    fitsEqually(column, taken) || (field == Field.PRICE && !ownFile && prices.rivals(column, taken));
            if (rival
                    && !cells.of(column).isEmpty()
                    && !evidence.digests().get(own).equals(evidence.digests().get(column))) {
                rivals.add(cells.candidate(column));
            }
        }
        if (rivals.size() == 1) {
            return null;
        }
        Message message = Message.of(
                "sheet.doubt.rivals",
                NameList.candidates(table, rivals),
                field.label(),
                field.key(),
                options.choiceOf(rivals.get(0)),
                NameList.columns(table));
        return new Doubt(Doubt.Kind.RIVAL_COLUMNS, index, field, rivals, message);
    }

    private boolean fitsEqually(int column, Spellings.Fit taken) {
        Spellings.Fit fit = guess.isSpare(column) && !guess.hidden().contains(column) ? guess.fit(column) : null;
        return fit != null
                && fit.field() == taken.field()
                && fit.strength() == taken.strength()
                && (fit.strength() != Spellings.Strength.RARE
                        || FieldGuesser.suits(fit.field(), guess.spelling(column), cells.of(column)));
    }

    /** Beside a price column that is empty, only what is plainly a price raises the question. */
    private @Nullable Doubt aboutAmounts() {
        int own = guess.map().of(Field.PRICE);
        if (own >= 0 && (ownFile || cells.of(own).hasAnAmount())) {
            return null;
        }
        PriceCandidates prices = new PriceCandidates(guess, cells);
        List<Candidate> all = prices.all();
        List<Candidate> selling = prices.selling();
        List<Candidate> costs = all.stream().filter(Candidate::cost).toList();
        boolean plainly = selling.stream()
                .map(candidate -> candidate.columns().get(0))
                .anyMatch(column ->
                        prices.isPrice(column) || guess.spelling(column).isEmpty());
        if (all.isEmpty() || (own >= 0 && !plainly)) {
            return null;
        }
        Message message = selling.isEmpty()
                ? Message.of("sheet.doubt.only-costs", NameList.candidates(table, costs))
                : Message.of(
                        "sheet.doubt.amounts",
                        NameList.candidates(table, selling),
                        options.of(Field.PRICE, selling.get(0)));
        if (!selling.isEmpty() && !costs.isEmpty()) {
            message = Message.of("sheet.doubt.also-costs", message, NameList.candidates(table, costs));
        }
        return new Doubt(Doubt.Kind.NO_PRICE, index, Field.PRICE, all, message);
    }
}
