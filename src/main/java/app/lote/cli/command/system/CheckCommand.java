package app.lote.cli.command.system;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.service.Backups;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command
public final class CheckCommand extends LoteCommand {
    private record CheckJson(
            boolean sound,
            int catalogs,
            int products,
            int jobs,
            List<Message> faults,
            @Nullable Instant backup) {}

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Backups.Check check = context.lote().backups().check();
        Backups.Automatic backup = check.backup();
        if (json) {
            terminal.print(PublicJson.of(new CheckJson(
                    check.faults().isEmpty(),
                    check.catalogs(),
                    check.products(),
                    check.jobs(),
                    check.faults(),
                    backup == null ? null : backup.madeAt())));
        } else {
            check.findings().forEach(terminal::print);
        }
        check.faults().forEach(terminal::say);
        return check.faults().isEmpty() ? ExitStatus.DONE : ExitStatus.FAILED;
    }
}
