package app.lote.sheet.survey;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.FileNotice;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PageRow;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Repeats;
import app.lote.model.sheet.RowSample;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.SheetFormat;
import app.lote.model.sheet.Table;
import app.lote.sheet.column.ColumnChoices;
import app.lote.sheet.column.ColumnDoubts;
import app.lote.sheet.format.text.Encoding;
import app.lote.sheet.row.Columns;
import app.lote.sheet.source.GridSource;
import app.lote.support.Failure;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns what a scan has counted into a layout, with the questions that it leaves open. For one use. */
final class LayoutResolver {
    private static final Map<String, Integer> ARGUMENT_WITH_ROW =
            Map.of("sheet.doubt.no-sku", 0, "sheet.doubt.decimal", 1);

    private final TableScan scan;
    private final ReadOptions options;
    private final PriceUse prices;
    private final ColumnChoices choices;
    private final @Nullable SheetAnswers earlier;
    private final MarkTally allMoney = new MarkTally();
    private final List<Table> tables = new ArrayList<>();
    private final List<Doubt> doubts = new ArrayList<>();
    private final List<FileNotice> notices = new ArrayList<>();
    private final Set<List<?>> asked = new HashSet<>();
    private @Nullable Doubt decimalDoubt;

    LayoutResolver(TableScan scan, ReadOptions options, PriceUse prices, ColumnChoices choices) {
        this.scan = scan;
        this.options = options;
        this.prices = prices;
        this.choices = choices;
        earlier =
                choices.answersFor(scan.tables().get(0).draft().map().headers()).orElse(null);
    }

    SurveyResult resolve(GridSource source, TabChoice tabs, @Nullable Failure fault) {
        if (fault != null) {
            doubts.add(new Doubt(Doubt.Kind.UNREADABLE, fault.message()));
        }
        noteEncoding(source.guessedEncoding());
        if (tabs.doubt() != null) {
            doubts.add(tabs.doubt());
        }
        for (Message notice : tabs.notices()) {
            notices.add(new FileNotice(0, 0, notice));
        }
        settleTables();
        RepeatCounter.Result repeats = scan.repeats().count();
        Repeats meaning = options.repeats() != null || earlier == null ? options.repeats() : earlier.repeats();
        if (meaning == null && repeats.needsAnAnswer()) {
            doubts.add(new Doubt(Doubt.Kind.REPEATS, aboutRepeats(repeats)));
        }
        noteRows();
        boolean mayRepeat = repeats.repeated() > 0 || !scan.isComplete();
        Layout layout = layout(
                source,
                mayRepeat ? meaning : null,
                repeats.repeated() > 0 && scan.notices().hasConcealedRows());
        return new SurveyResult(
                layout,
                scan.rows(),
                scan.isComplete() && fault == null,
                tabs.visible(),
                List.copyOf(doubts),
                doubts.isEmpty() ? scan.sampler().checkedWith(layout, prices) : RowSample.NONE);
    }

    private void noteEncoding(@Nullable Encoding guess) {
        if (guess != null && guess.doubt() != null) {
            doubts.add(new Doubt(Doubt.Kind.ENCODING, guess.doubt()));
        }
        if (guess != null && guess.notice() != null) {
            notices.add(new FileNotice(0, 0, guess.notice()));
        }
    }

    private void settleTables() {
        Map<HeaderSurvey, Integer> firstTables = new LinkedHashMap<>();
        for (int index = 0; index < scan.tables().size(); index++) {
            HeaderSurvey survey = scan.tables().get(index).survey();
            if (firstTables.putIfAbsent(survey, index) == null) {
                allMoney.addAll(survey.vote().ofMoney());
            }
        }
        boolean tiered = scan.repeats().hasTiers();
        for (FoundTable found : scan.tables()) {
            DecimalVote vote = found.survey().vote();
            tables.add(found.settled(
                    requireNonNullElse(
                            settled(vote.forPrice(found.draft().map().of(Field.PRICE), allMoney)), DecimalMark.POINT),
                    requireNonNullElse(settled(vote.forStock(allMoney)), DecimalMark.POINT),
                    tiered));
        }
        // While tabs are in question, a column that the user has named may be in one that is not read yet.
        List<Doubt> unmet = has(Doubt.Kind.SHEETS) || (!scan.isComplete() && tables.size() > 1)
                ? List.of()
                : ColumnDoubts.unmet(choices, tables.get(0));
        doubts.addAll(unmet);
        for (Map.Entry<HeaderSurvey, Integer> first : firstTables.entrySet()) {
            askAbout(first.getKey(), first.getValue(), unmet);
        }
        if (decimalDoubt != null) {
            doubts.add(decimalDoubt);
        }
    }

    private boolean has(Doubt.Kind kind) {
        for (Doubt doubt : doubts) {
            if (doubt.kind() == kind) {
                return true;
            }
        }
        return false;
    }

    /** The user's choice goes before what the file shows, and that before the user's answer for an earlier file. */
    private @Nullable DecimalMark settled(@Nullable DecimalMark shown) {
        if (options.notation().decimal() != null) {
            return options.notation().decimal();
        }
        return shown != null || earlier == null ? shown : earlier.decimal();
    }

    private void askAbout(HeaderSurvey survey, int index, List<Doubt> unmet) {
        Table table = tables.get(index);
        int price = table.map().of(Field.PRICE);
        for (Doubt doubt : survey.doubts(table, index, prices)) {
            List<String> offered =
                    doubt.columns().stream().map(survey.guess()::spelling).toList();
            // One answer by header settles the same question in every table.
            boolean again = !offered.isEmpty()
                    && !offered.contains("")
                    && !asked.add(Arrays.asList(doubt.kind(), doubt.term(), offered));
            boolean misnamed = (doubt.field() != null || doubt.term() != null)
                    && unmet.stream().anyMatch(other -> other.field() == doubt.field() && other.term() == doubt.term());
            if (!again && !misnamed) {
                doubts.add(doubt.with(placed(doubt.message(), index)));
            }
            // The answer is likely to be the first candidate, so its numbers are asked about at once.
            price = doubt.kind() == Doubt.Kind.NO_PRICE
                            && !doubt.candidates().get(0).cost()
                    ? doubt.columns().get(0)
                    : price;
        }
        for (Message notice : survey.notices(table, index, prices)) {
            notices.add(new FileNotice(table.part(), table.rows().first(), placed(notice, index)));
        }
        DecimalVote vote = survey.vote();
        if (prices != PriceUse.IGNORED && settled(vote.forPrice(price, allMoney)) == null) {
            askForMark(vote, Field.PRICE, price, index);
        }
        if (settled(vote.forStock(allMoney)) == null) {
            askForMark(vote, Field.STOCK, table.map().of(Field.STOCK), index);
        }
    }

    private void askForMark(DecimalVote vote, Field field, int column, int index) {
        Message question =
                column < 0 ? null : vote.of(column).question(new Columns(tables.get(index), null).name(column));
        if (question != null && decimalDoubt == null) {
            decimalDoubt = new Doubt(
                    Doubt.Kind.DECIMAL_MARK,
                    index,
                    field,
                    List.of(new Doubt.Candidate(column, "")),
                    placed(question, index));
        }
    }

    /** Says which table is meant, if the file has others. */
    private Message placed(Message said, int index) {
        Message message = scan.format() == SheetFormat.PDF ? withPages(said) : said;
        Table table = tables.get(index);
        boolean stacked = index > 0 && tables.get(index - 1).part() == table.part();
        if (stacked && scan.format() == SheetFormat.PDF) {
            return Message.of("sheet.doubt.on-page", PageRow.pageOf(table.rows().header()), message);
        }
        Message inTab =
                stacked ? Message.of("sheet.doubt.under-header", table.rows().header(), message) : message;
        boolean severalTabs = tables.stream().anyMatch(other -> !Objects.equals(other.sheet(), table.sheet()));
        return severalTabs && table.sheet() != null ? Message.of("sheet.doubt.in-sheet", table.sheet(), inTab) : inTab;
    }

    /** The same message, with the page beside each row that it names. */
    private static Message withPages(Message message) {
        List<Object> arguments = new ArrayList<>(message.arguments());
        arguments.replaceAll(argument -> argument instanceof Message inner ? withPages(inner) : argument);
        Integer row = ARGUMENT_WITH_ROW.get(message.code());
        if (row != null) {
            arguments.set(row, PageRow.label(Integer.parseInt(arguments.get(row).toString())));
        }
        return new Message(message.code(), arguments);
    }

    private static Message aboutRepeats(RepeatCounter.Result repeats) {
        Message count = repeats.example() == null
                ? Message.of("sheet.doubt.repeats.count", repeats.differing(), repeats.codes())
                : Message.of("sheet.doubt.repeats.example", repeats.differing(), repeats.codes(), repeats.example());
        return Message.of("sheet.doubt.repeats", count);
    }

    private void noteRows() {
        notices.addAll(scan.notices().all());
        if (notices.size() > 1) {
            notices.sort(Comparator.comparingInt(FileNotice::part).thenComparingInt(FileNotice::row));
        }
    }

    private Layout layout(GridSource source, @Nullable Repeats repeats, boolean hiddenRepeats) {
        HeaderSurvey survey = scan.tables().get(0).survey();
        boolean answered = options.choosesColumns() || survey.guess().remembered();
        return new Layout(
                source.format(),
                source.encoding(),
                source.separator(),
                survey.guess().remembered(),
                tables,
                repeats,
                hiddenRepeats,
                !answered && survey.isJudgedByCells(),
                notices,
                List.of(),
                source.namedPrices());
    }
}
