package app.lote.cli.command.job;

import app.lote.cli.ExitStatus;
import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobCommand;
import app.lote.cli.output.TableCells;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import app.lote.service.Reports;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.util.StringJoiner;
import picocli.CommandLine.Command;

@Command
public final class ChangesCommand extends JobCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        Reports reports = context.lote().reports();
        if (json) {
            reports.forEachChange(id, change -> terminal.print(PublicJson.change(change)));
            return ExitStatus.DONE;
        }
        try (TextTable table = TextTable.headed(terminal, "cli.table.changes")) {
            reports.forEachChange(
                    id,
                    change -> table.add(
                            change.row(),
                            change.after().sku(),
                            Message.of("cli.kind." + change.kind().key()),
                            describe(change, terminal.texts())));
            if (table.isEmpty()) {
                terminal.say("cli.no-changes", Long.toString(id));
            }
        }
        return ExitStatus.DONE;
    }

    private static String describe(RowChange change, Texts texts) {
        Product before = change.before();
        StringJoiner parts = new StringJoiner(" · ");
        for (Field field : change.changedFields()) {
            String values = field == Field.PRICE && change.priceMove().isPresent()
                    ? texts.get(change.priceMove().get().message())
                    : (before == null ? "" : TableCells.brief(before, field, texts) + " → ")
                            + TableCells.brief(change.after(), field, texts);
            parts.add(texts.get(field.label()) + " " + values);
        }
        if (before != null) {
            for (String header : change.changedExtras()) {
                parts.add(header + " " + TableCells.brief(before.extra().get(header)) + " → "
                        + TableCells.brief(change.after().extra().get(header)));
            }
        }
        return parts.toString();
    }
}
