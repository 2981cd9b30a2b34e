package app.lote.cli.command.job;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobFollower;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import app.lote.service.sample.ShopSample;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command
public final class DemoCommand extends LoteCommand {
    @Option(names = "--shop", descriptionKey = "demo-shop")
    boolean shop;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        if (shop) {
            return runShop(context, terminal);
        }
        JobStatus job = context.lote().imports().demo(terminal.caller(true));
        return follow(job, context, terminal);
    }

    private int runShop(CommandContext context, Terminal terminal) {
        ShopSample sample = new ShopSample(context.lote());
        List<JobStatus> jobs = List.of(sample.start(terminal.caller(true)), sample.review(terminal.caller(true)));
        terminal.say("shopui.sample.about");
        int status = new JobFollower(context, terminal, json).follow(jobs);
        // One of the list's costs is mistyped on purpose, to show a held price.
        return status == ExitStatus.ROWS_REJECTED ? ExitStatus.DONE : status;
    }
}
