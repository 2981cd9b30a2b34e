package app.lote.cli;

import app.lote.model.ImportJob;
import app.lote.model.Message;
import app.lote.service.Lote;
import app.lote.service.PublicJson;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command
final class StatusCommand extends Action {
    @Parameters(paramLabel = "ID", arity = "0..1", descriptionKey = "id")
    @Nullable
    Long id;

    @Override
    int run(Context context, Terminal terminal) {
        if (id == null) {
            list(context.lote().imports().all(), terminal);
        } else {
            show(context.lote(), id, terminal);
        }
        return Exit.DONE;
    }

    private void show(Lote lote, long number, Terminal terminal) {
        ImportJob job = lote.imports().status(number);
        new Summary(lote, terminal, json).full(job);
        if (json) {
            return;
        }
        terminal.print("");
        try (Table table = Table.headed(terminal, "cli.table.timeline")) {
            lote.imports()
                    .timeline(number)
                    .forEach(step -> table.add(step.time(), step.state().label(), step.cause()));
        }
        lote.worker()
                .progress()
                .filter(progress -> progress.id() == number)
                .ifPresent(progress -> terminal.print(Message.of("cli.summary.now", progress.doing())));
    }

    private void list(List<ImportJob> jobs, Terminal terminal) {
        if (json) {
            jobs.forEach(job -> terminal.print(PublicJson.status(job)));
            return;
        }
        if (jobs.isEmpty()) {
            terminal.say("cli.no-imports");
        }
        try (Table table = Table.headed(terminal, "cli.table.imports")) {
            for (ImportJob job : jobs) {
                table.add(
                        job.id(),
                        job.file().name(),
                        job.options().catalog(),
                        Summary.state(job),
                        Summary.rows(job),
                        job.counts().summary(terminal.texts()));
            }
        }
    }
}
