package app.lote.ui.report;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.ChangeWording;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductWording;
import app.lote.model.catalog.RowChange;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.shop.ShopWording;
import app.lote.model.supplier.ReportedChange;
import app.lote.service.Lote;
import app.lote.service.job.Report;
import app.lote.text.Texts;
import app.lote.ui.jobs.JobTraits;
import app.lote.ui.kit.table.Move;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a page of any section, and words it for the report's one table. */
record ReportLines(Report report, Lote lote, Texts texts) {
    /**
     * One row of that table.
     *
     * @param cell the one at fault
     * @param move of the field that has columns of its own
     * @param money null unless a supplier's costs lie behind the price
     * @param mending null unless it is a rejected row that is mended or can be
     */
    record Line(
            String row,
            @Nullable String sku,
            @Nullable String name,
            String cell,
            Move move,
            @Nullable ReportedChange money,
            String detail,
            @Nullable Mending mending) {}

    record Mending(Problem problem, boolean done) {}

    List<Line> page(Section section, ChangeFilter filter, int offset, int limit) {
        return switch (section) {
            case CREATED, DELETED, UNCHANGED ->
                report.page(requireNonNull(section.listing()), offset, limit).stream()
                        .map(this::whole)
                        .toList();
            case UPDATED ->
                report.page(filter.listing(), offset, limit).stream()
                        .map(line -> update(line, filter.field()))
                        .toList();
            case COSTS, WITHDRAWN, SIDE_EFFECTS ->
                report.page(requireNonNull(section.listing()), offset, limit).stream()
                        .map(this::withMoney)
                        .toList();
            case NO_PRODUCT -> offers(report.unmatched(offset, limit));
            case HELD -> problems(report.problems(Problem.Kind.HELD, offset, limit));
            case SKIPPED -> problems(report.problems(Problem.Kind.SKIPPED, offset, limit));
            case REJECTED -> problems(report.problems(Problem.Kind.REJECTED, offset, limit));
            case WARNINGS -> problems(report.problems(Problem.Kind.WARNING, offset, limit));
            case KEPT -> problems(lote.reports().keptByUndo(report.job().id(), offset, limit));
            case UNLISTED ->
                report.unlisted(offset, limit).stream()
                        .map(product -> product("", product))
                        .toList();
            case ROWS, BESIDES, UNMATCHED, TIMELINE -> List.of();
        };
    }

    List<Line> pageOfBar(int bar, int offset, int limit) {
        return report.pageOfBar(bar, offset, limit).stream()
                .map(line -> update(line, Field.PRICE))
                .toList();
    }

    private Line whole(ReportedChange line) {
        RowChange change = line.change();
        return product(row(change), change.deleted() ? requireNonNull(change.before()) : change.after());
    }

    private List<Line> offers(List<Problem> rows) {
        return rows.stream()
                .map(row -> new Line(row(row.place()), row.sku(), null, "", Move.NONE, null, "", null))
                .toList();
    }

    private Line product(String row, Product product) {
        String figures = Stream.of(Field.PRICE, Field.STOCK)
                .filter(field -> product.get(field) != null)
                .map(field -> texts.get(field.label()) + " " + new ProductWording(product, texts).of(field))
                .collect(Collectors.joining(" · "));
        return new Line(row, product.sku(), product.name(), "", Move.NONE, null, figures, null);
    }

    /** One field has columns of its own. Where a supplier's costs lie behind the price, they and the margin have too. */
    private Line update(ReportedChange line, Field inColumns) {
        if (inColumns == Field.PRICE && report.job().supplier() != null) {
            return withMoney(line);
        }
        RowChange change = line.change();
        return new Line(
                row(change),
                change.after().sku(),
                change.after().name(),
                "",
                moveIn(inColumns, change),
                null,
                changesBut(inColumns, change),
                null);
    }

    /** It has no room for the row's number. */
    private Line withMoney(ReportedChange line) {
        RowChange change = line.change();
        return new Line(
                "",
                change.after().sku(),
                change.after().name(),
                "",
                priceOf(line),
                line,
                changesBut(Field.PRICE, change),
                null);
    }

    /** Where a cost has moved and the price has not, it says why. */
    private Move priceOf(ReportedChange line) {
        Move move = moveIn(Field.PRICE, line.change());
        boolean expected = line.newCost() != null || line.subject() != ReportedChange.Subject.PRODUCT;
        return move.equals(Move.NONE) && expected
                ? new Move(null, new Value.Text(texts.get(line.whyNoPriceMove())))
                : move;
    }

    private Move moveIn(Field field, RowChange change) {
        Value from = valueOf(field, change.before());
        Value to = valueOf(field, change.after());
        return Objects.equals(from, to) ? Move.NONE : Move.ofField(from, to, texts);
    }

    private String changesBut(Field field, RowChange change) {
        Product before = change.before();
        Product withThatChange = before == null
                ? null
                : new ProductState(before, true, false)
                        .with(List.of(new FieldChange(
                                FieldKey.of(field), valueOf(field, before), valueOf(field, change.after()))))
                        .product();
        RowChange rest =
                new RowChange(change.part(), change.row(), withThatChange, change.after(), false, change.locked());
        return withNumbersTogether(
                new ChangeWording(report.job().job().spec().changesShop() ? ShopWording.of(rest, texts) : rest, texts)
                        .line());
    }

    private static @Nullable Value valueOf(Field field, @Nullable Product product) {
        return product == null ? null : new ProductState(product, true, false).get(FieldKey.of(field));
    }

    /** A narrow cell then breaks its line before "24 → 60", and not within it. */
    private static String withNumbersTogether(String changes) {
        return changes.replaceAll("(?<=\\d) → (?=\\d)", "\u00a0→\u00a0");
    }

    private List<Line> problems(List<Problem> problems) {
        Set<RowPlace> mended = lote.reports().mendedRows(report.job().id());
        return problems.stream()
                .map(problem -> problem(problem, mended.contains(problem.place())))
                .toList();
    }

    private Line problem(Problem problem, boolean mended) {
        String cell = problem.value() == null || problem.value().isEmpty()
                ? ""
                : Stream.of(problem.column(), problem.value())
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining(": "));
        boolean mendable = JobTraits.of(report.job()).readsFile()
                && problem.kind() == Problem.Kind.REJECTED
                && (mended || report.job().whyNoRetry().isEmpty());
        String name = Optional.ofNullable(problem.sku())
                .filter(sku -> problem.kind() != Problem.Kind.REJECTED)
                .flatMap(sku -> lote.catalog().find(report.job().catalog(), sku))
                .map(Product::name)
                .orElse(null);
        return new Line(
                row(problem.place()),
                problem.sku(),
                name,
                cell,
                Move.NONE,
                null,
                texts.get(problem.message()),
                mendable ? new Mending(problem, mended) : null);
    }

    private String row(RowChange change) {
        return row(new RowPlace(change.part(), change.row()));
    }

    /** Only a file has rows. */
    private String row(RowPlace place) {
        return report.job().layout() == null
                ? ""
                : texts.get(place.label(report.job().layout()));
    }
}
