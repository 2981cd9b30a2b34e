package app.lote.cli.command.shop;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.JobStatus;
import app.lote.model.shop.PublishOptions;
import app.lote.queue.Caller;
import app.lote.service.shop.Shops;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command
public final class PublishCommand extends ShopJobCommand {
    @Option(names = "--dry-run", order = 1)
    boolean dryRun;

    @Option(names = "--only", paramLabel = "price|stock", descriptionKey = "shop-only", order = 2)
    PublishOptions.@Nullable Only only;

    @Option(names = "--max-change", paramLabel = "PERCENT", descriptionKey = "shop-max-change", order = 3)
    BigDecimal maxChange = PublishOptions.Scope.DEFAULT.maxChange();

    @Override
    public void validate(Terminal terminal) {
        super.validate(terminal);
        options(terminal);
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        int status = super.run(context, terminal);
        String catalog = context.lote().shops().get(name).catalog().name();
        if (!noWait && context.lote().catalog().count(ProductQuery.all(catalog)) == 0) {
            terminal.say("shop.publish.empty", name, catalog);
        }
        return status;
    }

    @Override
    JobStatus start(Shops shops, Terminal terminal, Caller caller) {
        return shops.publish(name, options(terminal), caller);
    }

    private PublishOptions options(Terminal terminal) {
        return new PublishOptions(
                new PublishOptions.Scope(only, maxChange, null), dryRun, queue.policy(), queue.callbacks(terminal));
    }
}
