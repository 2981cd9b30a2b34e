package app.lote.cli.command.source;

import static java.util.Objects.requireNonNullElse;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.command.option.PaceOptions;
import app.lote.cli.command.option.SecretOptions;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.source.PriceSource;
import app.lote.service.settings.Sources;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "add")
final class SourceAddCommand extends LoteCommand {
    @Parameters(paramLabel = "NAME", descriptionKey = "source-name")
    String name;

    @Option(names = "--preset", paramLabel = "NAME", order = 1)
    @Nullable
    String preset;

    @Option(names = "--url", paramLabel = "TEMPLATE", order = 2)
    String url = "";

    @Option(names = "--body", paramLabel = "TEMPLATE", order = 3)
    @Nullable
    String body;

    @Option(names = "--header", paramLabel = "'NAME: VALUE'", order = 4)
    List<String> headers = new ArrayList<>();

    @Option(names = "--items", paramLabel = "POINTER", order = 5)
    @Nullable
    String items;

    @Option(names = "--sku", paramLabel = "POINTER", order = 6)
    @Nullable
    String sku;

    @Option(names = "--price", paramLabel = "POINTER", order = 7)
    @Nullable
    String price;

    @Option(names = "--currency", paramLabel = "POINTER", order = 8)
    @Nullable
    String currency;

    @Option(names = "--scale", paramLabel = "N|POINTER", order = 9)
    @Nullable
    String scale;

    @Option(names = "--per-request", paramLabel = "N", order = 10)
    @Nullable
    Integer perRequest;

    @Mixin
    PaceOptions pace;

    @Mixin
    SecretOptions secret;

    @Option(names = "--basic", order = 42)
    boolean basic;

    @Option(names = "--allow-http", order = 43)
    boolean allowHttp;

    @Override
    public void validate(Terminal terminal) {
        if (preset == null && url.isEmpty()) {
            throw Failure.of(Reason.INVALID, "cli.usage.missing", "--url TEMPLATE");
        }
        secret.validate();
        if (allowHttp && preset != null) {
            throw Failure.of(Reason.INVALID, "cli.usage.either", "--preset", "--allow-http");
        }
        Sources.checkPace(pace.pace(), requireNonNullElse(perRequest, 1));
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Sources sources = context.lote().sources();
        PriceSource source = source(sources);
        sources.save(source);
        String typed = secret.typed(terminal);
        if (typed != null && !sources.saveSecret(name, typed)) {
            terminal.say("cli.source.no-keychain", name);
            return ExitStatus.FAILED;
        }
        if (json) {
            terminal.print(SourcesCommand.asJson(source));
        }
        boolean lacksSecret = source.needsSecret() && secret.variable() == null && !sources.hasSecret(name);
        terminal.say(lacksSecret ? "cli.source.saved-without-secret" : "cli.source.saved", name);
        return ExitStatus.DONE;
    }

    private PriceSource source(Sources sources) {
        PriceSource base = preset == null ? PriceSource.ofUrl(url) : sources.fromPreset(preset, name, url);
        PriceSource.Request request = base.request();
        PriceSource.Reply reply = base.reply();
        return new PriceSource(
                name,
                base.url(),
                new PriceSource.Request(
                        body != null ? body : request.body(),
                        Stream.concat(request.headers().stream(), headers.stream())
                                .toList(),
                        requireNonNullElse(perRequest, request.perRequest())),
                new PriceSource.Auth(basic || base.auth().basic(), secret.variable(), allowHttp),
                new PriceSource.Reply(
                        requireNonNullElse(items, reply.items()),
                        sku != null ? sku : reply.sku(),
                        requireNonNullElse(price, reply.price()),
                        currency != null ? currency : reply.currency(),
                        scale != null ? scale : reply.scale(),
                        reply.rules(),
                        reply.pageSize()),
                pace.pace().applyTo(base.load()));
    }
}
