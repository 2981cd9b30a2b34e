package app.lote.cli.command.job;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobCommand;
import app.lote.cli.command.catalog.ProductsCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.StatusPrinter;
import app.lote.cli.output.TableCells;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.catalog.Histogram;
import app.lote.model.catalog.PriceMove;
import app.lote.model.catalog.Product;
import app.lote.model.supplier.ReportedChange;
import app.lote.service.Lote;
import app.lote.service.job.Report;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command
public final class ReportCommand extends JobCommand {
    private static final int SHOWN = 10;
    private static final int PAGE = 1_000;
    private static final int WIDEST_BAR = 30;

    @Option(names = "--unlisted", order = 1)
    boolean unlisted;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Lote lote = context.lote();
        Report report = lote.reports().of(id);
        if (unlisted) {
            ProductsCommand.print(allUnlisted(report), terminal, json);
            return ExitStatus.DONE;
        }
        List<ReportedChange> moves = report.page(Report.Listing.PRICE_MOVES, 0, SHOWN);
        if (json) {
            terminal.print(asJson(lote, report, moves));
            return ExitStatus.DONE;
        }
        StatusPrinter summary = new StatusPrinter(lote, terminal, false);
        summary.full(report.job());
        if (!moves.isEmpty()) {
            printMoves(moves, report.histogram(), terminal);
        }
        int costs = report.count(Report.Listing.COSTS);
        if (costs > 0) {
            printLines(
                    Message.of("report.costs.biggest", report.costsRaised(), costs - report.costsRaised()),
                    report.page(Report.Listing.COSTS, 0, SHOWN),
                    terminal);
        }
        if (report.unlistedCount() > 0) {
            terminal.print("");
            terminal.print(Message.of(
                    report.job().supplier() == null ? "cli.report.unlisted" : "report.unlisted",
                    report.unlistedCount(),
                    Long.toString(id)));
            ProductsCommand.print(report.unlisted(0, SHOWN).stream(), terminal, false);
        }
        if (report.job().isUndone()) {
            summary.keptByUndo(report.job());
        }
        return ExitStatus.DONE;
    }

    private static void printMoves(List<ReportedChange> moves, Histogram histogram, Terminal terminal) {
        printLines(Message.of("cli.report.moves"), moves, terminal);
        terminal.print("");
        int tallest =
                histogram.bars().stream().mapToInt(Histogram.Bar::count).max().orElseThrow();
        try (TextTable table = TextTable.indented(terminal)) {
            for (Histogram.Bar bar : histogram.bars()) {
                int width = (int) Math.ceil((double) WIDEST_BAR * bar.count() / tallest);
                table.add(bar.label(), terminal.texts().number(bar.count()), "#".repeat(width));
            }
        }
    }

    /** Headed only if the lines have more than prices to tell apart. */
    private static void printLines(Message title, List<ReportedChange> lines, Terminal terminal) {
        terminal.print("");
        terminal.print(title);
        boolean priced = lines.stream().anyMatch(line -> line.newCost() != null || line.newMargin() != null);
        try (TextTable table = TextTable.indented(terminal)) {
            if (priced) {
                table.add((Object[]) terminal.texts().get("report.table.moves").split("\\|"));
            }
            for (ReportedChange line : lines) {
                Product product = line.change().after();
                Message price =
                        line.change().priceMove().map(PriceMove::message).orElseGet(line::whyNoPriceMove);
                if (priced) {
                    table.add(
                            product.sku(),
                            TableCells.brief(product.name()),
                            line.costs().orElse(null),
                            price,
                            line.margins().orElse(null));
                } else {
                    table.add(product.sku(), TableCells.brief(product.name()), price);
                }
            }
        }
    }

    private JsonObject asJson(Lote lote, Report report, List<ReportedChange> moves) {
        record Bar(@Nullable Integer fromPercent, @Nullable Integer toPercent, int count) {}
        record Figures(
                List<JsonObject> biggestMoves,
                List<Bar> histogram,
                @Nullable Integer unlisted,
                int unmatched,
                int costsRaised,
                int costsLowered) {}
        return PublicJson.of(
                PublicJson.details(report.job(), lote.jobs().timeline(id)),
                new Figures(
                        moves.stream().map(PublicJson::change).toList(),
                        report.histogram().bars().stream()
                                .map(bar -> new Bar(bar.from(), bar.to(), bar.count()))
                                .toList(),
                        report.coversWholeSheet() ? report.unlistedCount() : null,
                        report.job().counts().unmatched(),
                        report.costsRaised(),
                        report.count(Report.Listing.COSTS) - report.costsRaised()));
    }

    private static Stream<Product> allUnlisted(Report report) {
        return IntStream.iterate(0, offset -> offset < report.unlistedCount(), offset -> offset + PAGE)
                .boxed()
                .flatMap(offset -> report.unlisted(offset, PAGE).stream());
    }
}
