package app.lote.cli.command.system;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.job.JobState;
import app.lote.model.job.QueueStats;
import app.lote.service.json.PublicJson;
import app.lote.support.Keyed;
import app.lote.text.Message;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;

@Command
public final class StatsCommand extends LoteCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        QueueStats stats = context.lote().jobs().stats();
        Map<String, Integer> figures = new LinkedHashMap<>();
        stats.jobs().forEach((state, count) -> figures.put(state.key(), count));
        figures.put("expired", stats.expired());
        figures.put("retries", stats.retries());
        figures.put("undelivered", stats.undelivered());
        if (json) {
            terminal.print(PublicJson.of(figures));
            return ExitStatus.DONE;
        }
        try (TextTable table = TextTable.indented(terminal)) {
            figures.forEach((name, count) -> table.add(
                    Keyed.find(JobState.class, name)
                            .map(JobState::label)
                            .orElseGet(() -> Message.of("cli.stats." + name)),
                    terminal.texts().number(count)));
        }
        return ExitStatus.DONE;
    }
}
