package app.lote.cli.command.shop;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.option.QueueOptions;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import app.lote.queue.Caller;
import app.lote.service.callback.Destinations;
import app.lote.service.shop.Shops;
import java.time.Duration;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Queues a job for a shop, and follows it unless told not to wait. */
abstract class ShopJobCommand extends ShopCommand {
    @Option(names = "--no-wait", descriptionKey = "shop-no-wait", order = 50)
    boolean noWait;

    @Mixin
    QueueOptions queue;

    abstract JobStatus start(Shops shops, Terminal terminal, Caller caller);

    @Override
    public void validate(Terminal terminal) {
        queue.policy().requireRoomFor(Duration.ZERO);
        Destinations.require(queue.callbacks(terminal), null);
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        JobStatus job = start(context.lote().shops(), terminal, terminal.caller(!noWait));
        return noWait ? leaveQueued(job, context, terminal) : follow(job, context, terminal);
    }
}
