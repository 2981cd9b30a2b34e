package app.lote.cli.command.shop;

import app.lote.cli.command.CommandGroup;
import app.lote.cli.output.Terminal;
import app.lote.model.shop.Shop;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopKind;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import com.google.gson.JsonObject;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(subcommands = {ShopAddCommand.class, ShopListCommand.class, ShopTestCommand.class, ShopRemoveCommand.class})
public final class ShopsCommand extends CommandGroup {
    static JsonObject asJson(Shop shop) {
        record ShopJson(
                String name,
                ShopKind kind,
                @Nullable String url,
                @Nullable String location,
                String catalog,
                @Nullable String secretEnv) {}
        return PublicJson.of(new ShopJson(
                shop.name(),
                shop.kind(),
                addressOf(shop),
                shop.connection().location(),
                shop.catalog().name(),
                shop.secretEnv()));
    }

    static @Nullable String addressOf(Shop shop) {
        return shop.isDemo() ? null : shop.connection().address();
    }

    static void print(Shop shop, ShopFacts facts, Terminal terminal, boolean json) {
        Message whyReadOnly = facts.whyReadOnly();
        if (json) {
            terminal.print(PublicJson.of(asJson(shop), facts, Map.of("mayWrite", facts.mayWrite())));
        } else {
            terminal.print(Message.of("shop.test.facts", shop.name(), facts.products(), facts.currency()));
            if (shop.kind().needsSecret()) {
                terminal.print(
                        whyReadOnly == null
                                ? Message.of("shop.test.may-write")
                                : Message.of("shop.test.read-only", whyReadOnly));
            }
            facts.warnings(shop.name()).forEach(terminal::print);
        }
    }
}
