package app.lote.sheet.survey;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetFormat;
import app.lote.model.sheet.Table;
import app.lote.sheet.column.ColumnChoices;
import app.lote.sheet.column.SummaryRows;
import app.lote.sheet.column.TableLimits;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.layout.Header;
import app.lote.sheet.layout.SideBySide;
import app.lote.sheet.row.BlockCells;
import app.lote.sheet.row.Columns;
import app.lote.sheet.row.ReadBudget;
import app.lote.sheet.row.RowCells;
import app.lote.sheet.row.RowSampler;
import app.lote.sheet.row.TabReader;
import app.lote.sheet.source.GridSource;
import app.lote.sheet.value.NamedCurrency;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One pass over the chosen tabs. It finds every table, and shows each of its rows to the survey of its headers. */
final class TableScan {

    private static final int MOST_ROWS_KEPT_ABOVE = 100;

    /** A block to the right of the first one. It takes a pass of its own, so that its rows come together. */
    private record LaterBlock(int position, @Nullable String sheet, Header header, Table.Block block) {}

    private final GridSource source;
    private final ReadOptions options;
    private final ColumnChoices choices;
    private final ReadHeartbeat heartbeat;
    private final ReadBudget budget;
    private final TableLimits limits = new TableLimits();
    private final HeaderSurveys surveys;
    private final List<LaterBlock> laterBlocks = new ArrayList<>();
    private final List<FoundTable> tables = new ArrayList<>();
    private final RepeatCounter repeats = new RepeatCounter();
    private final ScanNotices notices = new ScanNotices();
    private final RowSampler sampler = new RowSampler();
    private IntPredicate startsTable = row -> false;
    private int part;
    private long rows;
    private double rowsUnread;

    TableScan(
            GridSource source,
            ReadOptions options,
            PriceUse prices,
            ColumnChoices choices,
            ReadHeartbeat heartbeat,
            ReadBudget budget) {
        this.source = source;
        this.options = options;
        this.choices = choices;
        this.heartbeat = heartbeat;
        this.budget = budget;
        this.surveys = new HeaderSurveys(source, prices, choices, limits);
    }

    /** After a {@link Failure}, what was found until then can still be asked for. */
    void scan(List<@Nullable String> sheets) throws IOException {
        try (TabReader tabs = new TabReader(source, heartbeat)) {
            for (String sheet : sheets) {
                Grid grid = tabs.enter(sheet);
                notices.noteUnread(grid.unreadLines(), grid.picturePages());
                rows += grid.unreadLines().size();
                startsTable = grid::startsTable;
                scanTab(sheet, new RowsAhead(grid), sheets.size() == 1);
            }
            // All second blocks, then all third ones: the file is opened once for each position, not for each tab.
            laterBlocks.sort(Comparator.comparingInt(LaterBlock::position));
            for (LaterBlock later : laterBlocks) {
                RowsAhead ahead = new RowsAhead(tabs.enter(later.sheet()));
                takeAbove(ahead, later.header().row(), new ArrayList<>());
                scanPart(later.sheet(), ahead, later.header(), later.block(), List.of());
            }
            if (budget.isUnlimited()) {
                tabs.verify();
            }
        }
    }

    private void scanTab(@Nullable String sheet, RowsAhead ahead, boolean only) throws IOException {
        // The header's row that the user gave is the first tab's. A later tab may have its own elsewhere.
        boolean automatic =
                options.notation().headerRow() == null || (!tables.isEmpty() && TabGrader.hasKnownHeader(ahead.peek()));
        ReadOptions used = automatic ? options.withoutHeaderRow() : options;
        List<RawRow> above = new ArrayList<>();
        int notKept = takeAbove(ahead, requireNonNullElse(used.notation().headerRow(), 0), above);
        List<RawRow> top = BlockCells.of(ahead.peek(), Table.Block.WHOLE);
        if (top.isEmpty()) {
            if (only || tables.isEmpty()) {
                throw nothingIn(sheet, used);
            }
            return;
        }
        Header header = Header.among(top, used, choices::isAnswered);
        List<Table.Block> blocks = SideBySide.blocksOf(header);
        for (int position = 1; position < blocks.size(); position++) {
            laterBlocks.add(new LaterBlock(position, sheet, header, blocks.get(position)));
        }
        boolean countable = notKept == 0 || blocks.size() == 1;
        Table.Rows start = scanPart(sheet, ahead, header, blocks.get(0), countable ? above : List.of());
        if (start.first() < header.row() && !automatic) {
            rows += notKept;
        }
    }

    /** Takes the rows before {@code row}, keeps the first of them, and tells how many more there were. */
    private int takeAbove(RowsAhead ahead, int row, List<RawRow> kept) throws IOException {
        int notKept = 0;
        for (RawRow next = row > 1 ? ahead.next() : null; next != null; next = ahead.next()) {
            if (next.number() >= row) {
                ahead.putBack(next);
                break;
            }
            if (kept.size() < MOST_ROWS_KEPT_ABOVE
                    && next.length() < ReadBudget.PREVIEW_BYTES / MOST_ROWS_KEPT_ABOVE
                    && notKept == 0) {
                kept.add(next);
            } else {
                notKept++;
            }
            heartbeat.row();
        }
        return notKept;
    }

    private Failure nothingIn(@Nullable String sheet, ReadOptions used) {
        if (requireNonNullElse(used.notation().headerRow(), 0) > 1) {
            return Failure.of(
                    Reason.NEEDS_DECISION,
                    "sheet.table.blank-header",
                    requireNonNull(used.notation().headerRow()));
        }
        return sheet == null || options.tabs().names().isEmpty()
                ? Failure.of(Reason.BAD_FILE, "sheet.file.empty")
                : Failure.of(Reason.BAD_FILE, "sheet.table.empty-sheet", sheet);
    }

    /** @param above the rows before a header that the user has chosen */
    private Table.Rows scanPart(
            @Nullable String sheet, RowsAhead ahead, Header whole, Table.Block block, List<RawRow> above)
            throws IOException {
        Header header = whole.within(block);
        List<RawRow> top = BlockCells.of(ahead.peek(), block);
        HeaderSurvey survey = surveyFor(header, top, BlockCells.columns(ahead.hiddenColumns(), block));
        Table.Rows start = RowsAbove.startOf(
                header, above.isEmpty() ? top : BlockCells.of(above, block), survey, !above.isEmpty());
        add(new FoundTable(
                part++, sheet, start, block, survey, currencyAbove(header, above.isEmpty() ? ahead.peek() : above)));
        for (RawRow row : BlockCells.of(above, block)) {
            rows += row.number() >= start.first() ? 1 : 0;
        }
        budget.startPart();
        scanRows(ahead);
        return start;
    }

    /** Only a supplier's list takes its currency from a title. */
    private @Nullable String currencyAbove(Header header, List<RawRow> top) {
        return choices.list() == null
                ? null
                : NamedCurrency.inTitles(top.stream()
                        .filter(row -> row.number() < header.row())
                        .map(row -> String.join(" ", row.values()).strip())
                        .toList());
    }

    private void scanRows(RowsAhead ahead) throws IOException {
        FoundTable table = tables.get(tables.size() - 1);
        Columns columns = new Columns(table.draft(), source.separator());
        Table.Block block = table.draft().block();
        int first = table.draft().rows().first();
        int headerEnd = table.draft().rows().body();
        RawRow previous = null;
        for (RawRow whole = ahead.next(); whole != null; whole = ahead.next()) {
            if (budget.isSpent()) {
                rowsUnread += 1 + ahead.rowsLeft();
                break;
            }
            if (whole.number() < first) {
                continue;
            }
            budget.spend(whole);
            RawRow row = BlockCells.of(whole, block);
            if (row == null) {
                continue;
            }
            SheetLimit.ROWS.check(++rows);
            heartbeat.row();
            if (row.number() < headerEnd) {
                addAbove(row, table, columns);
            } else if (startsTable.test(row.number())
                    || table.survey().laterHeader().isHeader(row)) {
                headerEnd = followHeader(previous, row, ahead, table);
                table = tables.get(tables.size() - 1);
                columns = new Columns(table.draft(), source.separator());
                previous = null;
            } else {
                add(row, table, columns);
                previous = row;
            }
        }
    }

    private void addAbove(RawRow row, FoundTable table, Columns columns) {
        Table.Rows start = table.draft().rows();
        if (row.number() < start.header() && start.readsAbove()) {
            add(row, table, columns);
        } else if (row.number() < start.header()) {
            notices.noteAboveHeader(table.draft().part(), row.number());
        }
    }

    private void add(RawRow row, FoundTable table, Columns columns) {
        if (columns.swallowsRows(row)) {
            throw Failure.of(Reason.BAD_FILE, "sheet.text.swallowed-rows", row.number());
        }
        table.survey().add(row, columns, repeats);
        if (choices.list() != null && budget.isUnlimited()) {
            sampler.offer(tables.size() - 1, row);
        }
        if (columns.isConcealed(row)) {
            notices.noteConcealed(table.draft().part(), row.number());
        }
        if (choices.list() == null && RowCells.isUncounted(row.at(columns.of(Field.STOCK)))) {
            notices.noteUncounted(table.draft().part(), row.number());
        }
    }

    /** Starts a new table unless the header changes nothing, and gives the first row under it. */
    private int followHeader(@Nullable RawRow previous, RawRow row, RowsAhead ahead, FoundTable current)
            throws IOException {
        Table.Block block = current.draft().block();
        List<RawRow> around = new ArrayList<>(previous == null ? List.of(row) : List.of(previous, row));
        int index = around.size() - 1;
        around.addAll(BlockCells.of(ahead.peek(), block));
        Header header = Header.at(around, index, choices::isAnswered);
        OptionalInt afterTotals = choices.namesOneOf(header.names())
                ? OptionalInt.empty()
                : SummaryRows.endOfTotals(
                        header, around, current.draft().map(), current.survey().firstRows());
        if (afterTotals.isPresent()) {
            Table.Rows rest = new Table.Rows(header.row(), 0, afterTotals.getAsInt(), false);
            add(new FoundTable(
                    current.draft().part(),
                    current.draft().sheet(),
                    rest,
                    block,
                    current.survey(),
                    current.currency()));
            return rest.body();
        }
        boolean same = current.survey().laterHeader().changesNothing(header);
        // A header of two rows is a table's start even when it is the same, since neither row alone shows what it is.
        if (!same || header.body() > header.row() + 1) {
            HeaderSurvey survey = same
                    ? current.survey()
                    : surveyFor(header, around, BlockCells.columns(ahead.hiddenColumns(), block));
            Table.Rows start = new Table.Rows(header.row(), header.row(), header.body(), false);
            add(new FoundTable(
                    current.draft().part(), current.draft().sheet(), start, block, survey, current.currency()));
        }
        return header.body();
    }

    /** Rows with no header of their own may continue the last table. */
    private HeaderSurvey surveyFor(Header header, List<RawRow> top, Set<Integer> hidden) {
        HeaderSurvey last =
                tables.isEmpty() ? null : tables.get(tables.size() - 1).survey();
        if (header.row() == 0
                && last != null
                && last.firstRows().isContinuedBy(top, last.guess().map())) {
            return last;
        }
        return surveys.of(header, top, hidden);
    }

    private void add(FoundTable table) {
        limits.addTable(table.draft().map().headers());
        tables.add(table);
    }

    SheetFormat format() {
        return source.format();
    }

    List<FoundTable> tables() {
        return tables;
    }

    RepeatCounter repeats() {
        return repeats;
    }

    /** It has rows only if a supplier's list was scanned to its end. */
    RowSampler sampler() {
        return sampler;
    }

    ScanNotices notices() {
        return notices;
    }

    /** An estimate, unless {@link #isComplete}. */
    int rows() {
        return (int) Math.min(rows + rowsUnread, Integer.MAX_VALUE);
    }

    boolean isComplete() {
        return rowsUnread == 0;
    }
}
