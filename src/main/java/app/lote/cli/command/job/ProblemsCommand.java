package app.lote.cli.command.job;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.StatusPrinter;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.sheet.Layout;
import app.lote.service.job.Reports;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command
public final class ProblemsCommand extends JobCommand {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            descriptionKey = "rejected-file",
            order = 1)
    @Nullable
    String output;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Reports reports = context.lote().reports();
        Layout layout = context.lote().jobs().status(id).layout();
        if (output != null) {
            terminal.say(
                    "cli.saved-rejected", reports.saveRejected(id, terminal.path(output), terminal.texts()), output);
        } else if (json) {
            reports.problems(id).forEach(problem -> terminal.print(PublicJson.problem(problem, layout)));
        } else {
            try (TextTable table = TextTable.headed(terminal, "cli.table.problems")) {
                reports.problems(id)
                        .forEach(problem -> table.add(
                                StatusPrinter.row(problem.place(), layout),
                                Message.of("cli.kind." + problem.kind().key()),
                                problem.sku(),
                                problem.column(),
                                problem.value(),
                                problem.message()));
                if (table.isEmpty()) {
                    terminal.say("cli.no-problems", Long.toString(id));
                }
            }
        }
        return ExitStatus.DONE;
    }
}
