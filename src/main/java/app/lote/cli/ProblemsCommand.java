package app.lote.cli;

import app.lote.model.Message;
import app.lote.service.PublicJson;
import app.lote.service.Reports;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command
final class ProblemsCommand extends ImportAction {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            descriptionKey = "rejected-file",
            order = 1)
    @Nullable
    String output;

    @Override
    int run(Context context, Terminal terminal) {
        Reports reports = context.lote().reports();
        if (output != null) {
            reports.saveRejected(id, terminal.path(output), terminal.texts());
            terminal.say(
                    "cli.saved-rejected",
                    context.lote().imports().status(id).counts().rejected(),
                    output);
        } else if (json) {
            reports.problems(id).forEach(problem -> terminal.print(PublicJson.problem(problem)));
        } else {
            try (Table table = Table.headed(terminal, "cli.table.problems")) {
                reports.problems(id)
                        .forEach(problem -> table.add(
                                problem.row(),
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
        return Exit.DONE;
    }
}
