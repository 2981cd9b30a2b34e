package app.lote.cli.command.shop;

import static java.util.Objects.requireNonNullElse;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.option.SecretOptions;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopKind;
import app.lote.service.shop.Shops;
import app.lote.support.Failure;
import app.lote.support.Reason;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "add")
final class ShopAddCommand extends ShopCommand {
    @Option(names = "--kind", paramLabel = "KIND", required = true, order = 1)
    ShopKind kind = ShopKind.WOOCOMMERCE;

    @Option(names = "--url", paramLabel = "ADDRESS", descriptionKey = "shop-url", order = 2)
    String url = "";

    @Option(names = "--catalog", paramLabel = "NAME", descriptionKey = "shop-catalog", order = 3)
    @Nullable
    String catalog;

    @Option(names = "--location", paramLabel = "NAME", order = 4)
    @Nullable
    String location;

    @Mixin
    SecretOptions secret;

    @Override
    public void validate(Terminal terminal) {
        if (kind != ShopKind.DEMO && url.isEmpty()) {
            throw Failure.of(Reason.INVALID, "cli.usage.missing", "--url ADDRESS");
        }
        secret.validate();
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Shops shops = context.lote().shops();
        if (kind.needsSecret() && !secret.isGiven() && !shops.hasSecret(name)) {
            terminal.say("shop.add.needs-key", kind.keySteps());
            return ExitStatus.USAGE;
        }
        String usual = shops.find(name)
                .filter(old -> old.kind() == kind)
                .map(old -> old.catalog().name())
                .orElse(kind == ShopKind.DEMO ? CatalogName.DEMO : CatalogName.MAIN);
        Shops.Added added = shops.add(
                new ShopForm(name, kind, url, location, requireNonNullElse(catalog, usual), secret.variable()),
                secret.typed(terminal),
                terminal.caller(false).environment());
        if (!added.secretLasts()) {
            terminal.say("shop.add.no-keychain", name);
            return ExitStatus.FAILED;
        }
        ShopsCommand.print(added.shop(), added.facts(), terminal, json);
        terminal.say("shop.add.saved", name, added.shop().catalog().name());
        return ExitStatus.DONE;
    }
}
