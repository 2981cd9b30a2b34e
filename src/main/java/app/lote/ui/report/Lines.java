package app.lote.ui.report;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductWording;
import app.lote.model.catalog.RowChange;
import app.lote.model.sheet.Problem;
import app.lote.service.Report;
import app.lote.service.Reports;
import app.lote.text.Texts;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a page of any section, and words it for the report's one table. */
record Lines(Report report, Reports reports, Texts texts) {
    private static final int LONGEST_VALUE = 60;

    /**
     * One row of that table.
     *
     * @param subject the product's name, or the cell at fault
     */
    record Line(String row, @Nullable String sku, @Nullable String subject, String detail) {}

    List<Line> page(Section section, int offset, int limit) {
        return switch (section) {
            case CREATED -> changes(RowChange.Kind.CREATED, offset, limit);
            case UPDATED -> changes(RowChange.Kind.UPDATED, offset, limit);
            case UNCHANGED -> changes(RowChange.Kind.UNCHANGED, offset, limit);
            case SKIPPED -> of(report.problems(Problem.Kind.SKIPPED, offset, limit));
            case REJECTED -> of(report.problems(Problem.Kind.REJECTED, offset, limit));
            case WARNINGS -> of(report.problems(Problem.Kind.WARNING, offset, limit));
            case KEPT -> of(reports.keptByUndo(report.job().id(), offset, limit));
            case UNLISTED ->
                report.unlisted(offset, limit).stream()
                        .map(product -> new Line("", product.sku(), product.name(), figures(product)))
                        .toList();
            case TIMELINE -> List.of();
        };
    }

    private List<Line> changes(RowChange.Kind kind, int offset, int limit) {
        return report.changes(kind, offset, limit).stream()
                .map(change -> new Line(
                        Integer.toString(change.row()),
                        change.after().sku(),
                        change.after().name(),
                        kind == RowChange.Kind.UPDATED ? differences(change) : figures(change.after())))
                .toList();
    }

    private List<Line> of(List<Problem> problems) {
        return problems.stream()
                .map(problem -> new Line(
                        Integer.toString(problem.row()),
                        problem.sku(),
                        Stream.of(problem.column(), problem.value())
                                .filter(part -> part != null && !part.isEmpty())
                                .collect(Collectors.joining(": ")),
                        texts.get(problem.message())))
                .toList();
    }

    private String figures(Product product) {
        return Stream.of(Field.PRICE, Field.STOCK)
                .filter(field -> product.get(field) != null)
                .map(field -> texts.get(field.label()) + " " + new ProductWording(product, texts).of(field))
                .collect(Collectors.joining(" · "));
    }

    private String differences(RowChange change) {
        Product before = requireNonNull(change.before());
        StringJoiner parts = new StringJoiner(" · ");
        change.priceMove()
                .ifPresent(move -> parts.add(texts.get(Field.PRICE.label()) + " " + texts.get(move.message())));
        for (Field field : change.changedFields()) {
            if (field != Field.PRICE || change.priceMove().isEmpty()) {
                parts.add(difference(
                        texts.get(field.label()),
                        new ProductWording(before, texts).of(field),
                        new ProductWording(change.after(), texts).of(field)));
            }
        }
        for (String header : change.changedExtras()) {
            parts.add(difference(
                    header,
                    before.extra().getOrDefault(header, ""),
                    change.after().extra().getOrDefault(header, "")));
        }
        return parts.toString();
    }

    private String difference(String name, String from, String to) {
        return name + " " + brief(from) + " → " + brief(to);
    }

    private String brief(String value) {
        if (value.isEmpty()) {
            return texts.get("ui.report.blank");
        }
        return value.length() > LONGEST_VALUE ? value.substring(0, LONGEST_VALUE) + "…" : value;
    }
}
