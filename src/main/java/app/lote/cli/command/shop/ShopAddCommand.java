package app.lote.cli.command.shop;

import static java.util.Objects.requireNonNullElse;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.option.SecretOptions;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopKind;
import app.lote.service.shop.AddedShop;
import app.lote.service.shop.BrowserApproval;
import app.lote.service.shop.Shops;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.Optional;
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

    @Option(names = "--browser", descriptionKey = "shop-browser", order = 5)
    boolean browser;

    @Mixin
    SecretOptions secret;

    @Override
    public void validate(Terminal terminal) {
        if (kind != ShopKind.DEMO && url.isEmpty()) {
            throw Failure.of(Reason.INVALID, "cli.usage.missing", "--url ADDRESS");
        }
        if (browser && (!kind.takesApproval() || secret.isGiven())) {
            throw Failure.of(Reason.INVALID, "approval.usage");
        }
        secret.validate();
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Shops shops = context.lote().shops();
        String usual = shops.find(name)
                .filter(old -> old.kind() == kind)
                .map(old -> old.catalog().name())
                .orElse(kind == ShopKind.DEMO ? CatalogName.DEMO : CatalogName.MAIN);
        ShopForm form = new ShopForm(name, kind, url, location, requireNonNullElse(catalog, usual), secret.variable());
        boolean lacksKey = kind.needsSecret() && !secret.isGiven() && !shops.hasSecret(name);
        // A script that has forgotten its key must not wait for a person.
        if (browser
                || (lacksKey && kind.takesApproval() && terminal.invocation().live())) {
            return approve(shops, form, terminal);
        }
        if (lacksKey) {
            if (kind.takesApproval()) {
                terminal.say("approval.offer");
            }
            terminal.say("shop.add.needs-key", kind.keySteps());
            return ExitStatus.USAGE;
        }
        return report(
                shops.add(form, secret.typed(terminal), terminal.caller(false).environment()), terminal);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // cancelling throws nothing
    private int approve(Shops shops, ShopForm form, Terminal terminal) {
        try (BrowserApproval approval = shops.askApproval(form, terminal.texts())) {
            if (!shops.hasKeychain()) {
                terminal.say("approval.no-keychain", approval.addressForCopying());
                return ExitStatus.FAILED;
            }
            terminal.whenStopped().thenRun(approval::cancel);
            terminal.say("approval.open", approval.address(), BrowserApproval.TIME_LIMIT.toMinutes());
            if (!terminal.invocation().live()
                    || !SystemBrowser.open(
                            approval.address(), terminal.invocation().environment())) {
                terminal.say("approval.no-browser", Integer.toString(approval.port()), approval.addressForCopying());
            }
            Optional<AddedShop> added = approval.await(BrowserApproval.TIME_LIMIT);
            if (added.isEmpty()) {
                terminal.say("approval.cancelled");
                return ExitStatus.INTERRUPTED;
            }
            return report(added.get(), terminal);
        }
    }

    private int report(AddedShop added, Terminal terminal) {
        added.warnings().forEach(terminal::say);
        if (!added.secretLasts()) {
            terminal.say("shop.add.no-keychain", name);
            return ExitStatus.FAILED;
        }
        ShopsCommand.print(added.shop(), added.facts(), terminal, json);
        terminal.say("shop.add.saved", name, added.shop().catalog().name());
        return ExitStatus.DONE;
    }
}
