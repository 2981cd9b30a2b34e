package app.lote.cli.command.job;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.StatusPrinter;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.job.JobStatus;
import app.lote.service.Lote;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command
public final class StatusCommand extends LoteCommand {
    @Parameters(paramLabel = "ID", arity = "0..1", descriptionKey = "id")
    @Nullable
    Long id;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        if (id == null) {
            list(context.lote().jobs().all(), terminal);
        } else {
            show(context.lote(), id, terminal);
        }
        return ExitStatus.DONE;
    }

    private void show(Lote lote, long number, Terminal terminal) {
        JobStatus job = lote.jobs().status(number);
        new StatusPrinter(lote, terminal, json).full(job);
        if (json) {
            return;
        }
        terminal.print("");
        try (TextTable table = TextTable.headed(terminal, "cli.table.timeline")) {
            lote.jobs()
                    .timeline(number)
                    .forEach(step -> table.add(
                            terminal.texts().exactTime(step.time()),
                            step.state().label(),
                            step.cause()));
        }
        lote.worker()
                .progress()
                .filter(progress -> progress.id() == number)
                .ifPresent(progress -> terminal.print(Message.of("cli.summary.now", progress.doing())));
    }

    private void list(List<JobStatus> jobs, Terminal terminal) {
        if (json) {
            jobs.forEach(job -> terminal.print(PublicJson.status(job)));
            return;
        }
        if (jobs.isEmpty()) {
            terminal.say("cli.no-imports");
        }
        try (TextTable table = TextTable.headed(terminal, "cli.table.imports")) {
            for (JobStatus job : jobs) {
                table.add(
                        job.id(),
                        job.title(),
                        job.catalog(),
                        StatusPrinter.state(job),
                        StatusPrinter.rows(job),
                        StatusPrinter.result(job, terminal.texts()));
            }
        }
    }
}
