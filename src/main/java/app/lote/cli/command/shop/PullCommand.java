package app.lote.cli.command.shop;

import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import app.lote.queue.Caller;
import app.lote.service.shop.Shops;
import picocli.CommandLine.Command;

@Command
public final class PullCommand extends ShopJobCommand {
    @Override
    JobStatus start(Shops shops, Terminal terminal, Caller caller) {
        return shops.pull(name, queue.policy(), queue.callbacks(terminal), caller);
    }
}
