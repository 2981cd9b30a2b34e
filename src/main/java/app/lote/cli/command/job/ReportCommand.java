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
import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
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
        List<RowChange> moves = report.changes(RowChange.Kind.UPDATED, 0, SHOWN).stream()
                .filter(change -> change.priceMove().isPresent())
                .toList();
        if (json) {
            terminal.print(asJson(lote, report, moves));
            return ExitStatus.DONE;
        }
        StatusPrinter summary = new StatusPrinter(lote, terminal, false);
        summary.full(report.job());
        if (!moves.isEmpty()) {
            printMoves(moves, report.histogram(), terminal);
        }
        if (report.unlistedCount() > 0) {
            terminal.print("");
            terminal.print(Message.of("cli.report.unlisted", report.unlistedCount(), Long.toString(id)));
            ProductsCommand.print(report.unlisted(0, SHOWN).stream(), terminal, false);
        }
        if (report.job().isUndone()) {
            summary.keptByUndo(report.job());
        }
        return ExitStatus.DONE;
    }

    private static void printMoves(List<RowChange> moves, Histogram histogram, Terminal terminal) {
        terminal.print("");
        terminal.print(Message.of("cli.report.moves"));
        try (TextTable table = TextTable.indented(terminal)) {
            for (RowChange change : moves) {
                table.add(
                        change.after().sku(),
                        TableCells.brief(change.after().name()),
                        change.priceMove().orElseThrow().message());
            }
        }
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

    private JsonObject asJson(Lote lote, Report report, List<RowChange> moves) {
        record Bar(@Nullable Integer fromPercent, @Nullable Integer toPercent, int count) {}
        record Figures(
                List<JsonObject> biggestMoves,
                List<Bar> histogram,
                @Nullable Integer unlisted) {}
        return PublicJson.of(
                PublicJson.details(report.job(), lote.jobs().timeline(id)),
                new Figures(
                        moves.stream().map(PublicJson::change).toList(),
                        report.histogram().bars().stream()
                                .map(bar -> new Bar(bar.from(), bar.to(), bar.count()))
                                .toList(),
                        report.coversWholeSheet() ? report.unlistedCount() : null));
    }

    private static Stream<Product> allUnlisted(Report report) {
        return IntStream.iterate(0, offset -> offset < report.unlistedCount(), offset -> offset + PAGE)
                .boxed()
                .flatMap(offset -> report.unlisted(offset, PAGE).stream());
    }
}
