package app.lote.cli;

import app.lote.model.Field;
import app.lote.model.Message;
import app.lote.model.Product;
import app.lote.model.RowChange;
import app.lote.model.Texts;
import app.lote.service.PublicJson;
import app.lote.service.Reports;
import java.util.StringJoiner;
import picocli.CommandLine.Command;

@Command
final class ChangesCommand extends ImportAction {
    @Override
    int run(Context context, Terminal terminal) {
        Reports reports = context.lote().reports();
        if (json) {
            reports.forEachChange(id, change -> terminal.print(PublicJson.change(change)));
            return Exit.DONE;
        }
        try (Table table = Table.headed(terminal, "cli.table.changes")) {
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
        return Exit.DONE;
    }

    private static String describe(RowChange change, Texts texts) {
        Product before = change.before();
        StringJoiner parts = new StringJoiner(" · ");
        for (Field field : change.changedFields()) {
            String values = field == Field.PRICE && change.priceMove().isPresent()
                    ? texts.get(change.priceMove().get().message())
                    : (before == null ? "" : Cells.brief(before, field, texts) + " → ")
                            + Cells.brief(change.after(), field, texts);
            parts.add(texts.get(field.label()) + " " + values);
        }
        if (before != null) {
            for (String header : change.changedExtras()) {
                parts.add(header + " " + Cells.brief(before.extra().get(header)) + " → "
                        + Cells.brief(change.after().extra().get(header)));
            }
        }
        return parts.toString();
    }
}
